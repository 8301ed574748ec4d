import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useT } from '#words';
import type { Round } from '@/lib/round';
import { type Pair, perSeat, SEATS } from '@/lib/seats';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Panel } from '@/ui/shared/kit/panel';
import { saveCsv } from '@/ui/shared/kit/save-file';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { Name } from '@/ui/shared/players/name';
import type { Game } from './game';

const LINES = ['stroke-red', 'stroke-blue [stroke-dasharray:10_7]'] as const;

/** Each seat's score after each round, from 0. */
function runningScores(rounds: readonly Round[]): Pair<number[]> {
  return perSeat((seat) => {
    let score = 0;
    return [0, ...rounds.map(({ winnerSeat }) => (score += Number(winnerSeat === seat)))];
  });
}

/** A long match has too many rounds to list. */
export function ScoreChart({ game, rounds }: { game: Game; rounds: readonly Round[] }): ReactNode {
  const t = useT();
  const scores = runningScores(rounds);
  const names = perSeat((seat) => game.players[seat]?.user.name ?? '');
  const top = Math.max(1, ...scores.flat());

  function download(): void {
    const rows = rounds.map(({ number, weapons }) => [
      number,
      ...weapons,
      ...perSeat((seat) => scores[seat][number] ?? 0),
    ]);
    const heads = [t('Round'), ...names, ...names.map((name) => t('{name}’s score', { name }))];
    saveCsv([heads, ...rows], `roshambo-${game.id}.csv`);
  }

  return (
    <Panel
      title={t('Running score')}
      actions={
        <Button size="small" disabled={!useHydrated()} onClick={download}>
          {t('Download CSV')}
        </Button>
      }
    >
      <figure>
        <svg
          aria-hidden
          viewBox={`0 0 ${rounds.length} ${top}`}
          preserveAspectRatio="none"
          className="h-44 w-full -scale-y-100 overflow-visible rounded-lg bg-sunken fill-none"
        >
          {SEATS.map((seat) => (
            <polyline
              key={seat}
              points={scores[seat].map((score, round) => `${round},${score}`).join(' ')}
              vectorEffect="non-scaling-stroke"
              strokeLinejoin="round"
              className={clsx('stroke-4', LINES[seat])}
            />
          ))}
        </svg>
        <figcaption className="mt-3 flex flex-wrap items-center gap-x-5 gap-y-1">
          {SEATS.map((seat) => (
            <span key={seat} className="flex items-center gap-2 font-bold">
              <svg aria-hidden className="h-2 w-7">
                <path d="M0 4h28" className={clsx('stroke-4', LINES[seat])} />
              </svg>
              <Name>{names[seat]}</Name> <Badge>{scores[seat].at(-1)}</Badge>
            </span>
          ))}
          <span className="ml-auto text-muted">
            {t('Round {round} of {totalRounds}', { round: rounds.length, totalRounds: game.totalRounds })}
          </span>
        </figcaption>
      </figure>
    </Panel>
  );
}
