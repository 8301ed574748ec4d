import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import type { Round } from '@/lib/round';
import { type Pair, perSeat, type Seat, SEATS } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';
import { Badge } from '@/ui/shared/kit/badge';
import { Button } from '@/ui/shared/kit/button';
import { Spinner } from '@/ui/shared/kit/loading';
import { Panel } from '@/ui/shared/kit/panel';
import { saveCsv } from '@/ui/shared/kit/save-file';
import { Name, nameText } from '@/ui/shared/players/name';
import { Hand } from '@/ui/shared/ring/hand';
import { MuteButton } from '@/ui/shared/ring/mute-button';
import { isLongMatch, roundsOf } from './game';
import type { OnlinePlay, Playback } from './use-play';

const TILE = 'flex items-center gap-0.5 rounded-xl border-2 border-line bg-surface p-1';

/** The viewer's secret rounds, or the revealed ones. After the end, it controls the replay. */
export function Scorecard({ play }: { play: OnlinePlay }): ReactNode {
  const t = useTranslations();
  const { game, seat, moves, playback } = play;
  const rounds = playback.resultKnown ? roundsOf(game) : playback.shown;
  const secrets = game.format === 'CORRESPONDENCE' && game.status === 'ACTIVE' ? moves.chosen : [];
  if (rounds.length + secrets.length === 0) return null;
  if (isLongMatch(game)) return <ScoreChart play={play} rounds={rounds} />;
  return (
    <section aria-label={t('game.rounds')} className="flex flex-col items-center gap-4">
      <ReplayControls playback={playback} total={game.rounds.length} />
      <ol className="flex flex-wrap justify-center gap-2">
        {secrets.map((weapon, index) => (
          <li key={index} className={TILE}>
            <RoundNumber number={index + 1} />
            <Throw seat={seat ?? 0} weapon={weapon} />
            {index >= secrets.length - moves.sending && (
              <span className="relative pr-1">
                <Spinner />
                <span className="sr-only">{t('ring.sending')}</span>
              </span>
            )}
          </li>
        ))}
        {rounds.map((round) => (
          <li key={round.number}>
            {playback.resultKnown ? (
              <button
                type="button"
                aria-current={round.number === playback.round?.number && 'step'}
                onClick={() => playback.stopAt(round.number)}
                className={clsx(TILE, 'cursor-pointer hover:bg-sunken aria-[current=step]:ring-4')}
              >
                <Throws round={round} />
              </button>
            ) : (
              <div className={TILE}>
                <Throws round={round} />
              </div>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Throws({ round }: { round: Round }): ReactNode {
  return (
    <>
      <RoundNumber number={round.number} />
      {SEATS.map((seat) => (
        <Throw key={seat} seat={seat} weapon={round.weapons[seat]} won={round.winnerSeat === seat} />
      ))}
    </>
  );
}

function RoundNumber({ number }: { number: number }): ReactNode {
  const t = useTranslations();
  return (
    <span className="relative px-1.5 font-display text-lg">
      <span className="sr-only">{t('game.roundNumber', { round: number })}</span>
      <span aria-hidden>{number}</span>
    </span>
  );
}

function Throw({ seat, weapon, won }: { seat: Seat; weapon: Weapon | null; won?: boolean }): ReactNode {
  const t = useTranslations();
  return (
    <span
      className={clsx(
        'relative grid h-10 w-12 place-items-center rounded-lg border-2',
        won ? 'border-ink bg-gold' : 'border-transparent',
      )}
    >
      {weapon ? <Hand weapon={weapon} seat={seat} className="w-11" /> : <span aria-hidden>–</span>}
      <span className="sr-only">
        , {weapon ? t(`ring.weapons.${weapon}`) : t('ring.tooSlow')}
        {won && ` ${t('game.won')}`}
      </span>
    </span>
  );
}

function ReplayControls({ playback, total }: { playback: Playback; total: number }): ReactNode {
  const t = useTranslations();
  const { round, paused, resultKnown, stopAt, playFrom } = playback;

  const present = total + 1;
  const number = round?.number ?? present;
  const running = round !== undefined && !paused;

  if (!resultKnown) {
    return (
      number < total && (
        <Button size="small" onClick={() => playFrom(present)}>
          {t('game.skipAhead')}
        </Button>
      )
    );
  }
  return (
    <div role="group" aria-label={t('game.replay')} className="flex flex-wrap justify-center gap-2">
      <Button size="small" onClick={() => stopAt(Math.max(1, number - 1))}>
        {t('game.replayBack')}
      </Button>
      <Button
        size="small"

        className="w-28"
        icon={running ? 'pause' : 'play'}
        onClick={() => (running ? stopAt(number) : playFrom(round ? number : 1))}
      >
        {running ? t('game.pause') : t('game.replay')}
      </Button>
      <Button size="small" onClick={() => stopAt(round ? number + 1 : 1)}>
        {t('game.replayNext')}
      </Button>
      <MuteButton />
    </div>
  );
}

const LINES = ['stroke-red', 'stroke-blue [stroke-dasharray:10_7]'] as const;

/** Each seat's score after each round, from 0. */
function runningScores(rounds: readonly Round[]): Pair<number[]> {
  return perSeat((seat) => {
    let score = 0;
    return [0, ...rounds.map(({ winnerSeat }) => (score += Number(winnerSeat === seat)))];
  });
}

/** A long match has too many rounds to list. */
function ScoreChart({ play, rounds }: { play: OnlinePlay; rounds: readonly Round[] }): ReactNode {
  const { game, playback } = play;
  const t = useTranslations();
  const scores = runningScores(rounds);
  const names = perSeat((seat) => nameText(t, game.players[seat]?.name ?? ''));
  const number = playback.shown.length;
  const top = Math.max(1, ...scores.flat());

  function download(): void {
    const rows = rounds.map(({ number, weapons }) => [
      number,
      ...weapons,
      ...perSeat((seat) => scores[seat][number] ?? 0),
    ]);
    const heads = [
      t('game.round'),
      ...names,
      ...names.map((name) => t('game.scoreOf', { name: isolate(name) })),
    ];
    void saveCsv([heads, ...rows], `roshambo-${game.id}.csv`);
  }

  return (
    <Panel
      title={t('game.runningScore')}
      actions={
        <Button size="small" onClick={download}>
          {t('game.downloadCsv')}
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
          {number < rounds.length && (
            <path
              d={`M${number} 0V${top}`}
              vectorEffect="non-scaling-stroke"
              className="stroke-text stroke-2"
            />
          )}
        </svg>
        {playback.resultKnown && (
          <input
            type="range"
            aria-label={t('game.round')}
            min={1}
            max={rounds.length}
            value={number}
            onChange={({ target }) => playback.stopAt(target.valueAsNumber)}
            className="mt-2 h-8 w-full cursor-pointer accent-text"
          />
        )}
        <figcaption className="mt-3 flex flex-wrap items-center gap-x-5 gap-y-1">
          {SEATS.map((seat) => (
            <span key={seat} className="flex items-center gap-2 font-bold">
              <svg aria-hidden className="h-2 w-7">
                <path d="M0 4h28" className={clsx('stroke-4', LINES[seat])} />
              </svg>
              <Name>{names[seat]}</Name> <Badge>{scores[seat][number]}</Badge>
            </span>
          ))}
          <span className="ml-auto text-muted">
            {t('ring.roundOfTotal', { round: number, totalRounds: game.totalRounds ?? '' })}
          </span>
        </figcaption>
      </figure>
      {playback.resultKnown && (
        <div className="mt-4">
          <ReplayControls playback={playback} total={rounds.length} />
        </div>
      )}
    </Panel>
  );
}
