import { clsx } from 'clsx';
import { chunk } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useT } from '#words';
import type { BoardFragment } from '@/ui/shared/api/generated/graphql';
import { MatchCard } from '../match-card';
import { Rival } from '../rival';
import type { LiveMatch } from '../use-room';

const ROWS_IN_A_COLUMN = 16;

/** A round robin: the table beside the stage's matches. */
export function League({ board, matches }: { board: BoardFragment; matches: LiveMatch[] }): ReactNode {
  const t = useT();
  const standings = board.leaders.nodes;
  const count = standings.length;
  const columns = chunk(standings, Math.ceil(count / Math.ceil(count / ROWS_IN_A_COLUMN)) || 1);
  return (
    <div
      className={clsx(
        'grid min-h-0 grow grid-cols-2 items-center gap-20 pb-6',
        count <= 8 ? 'text-[2.2rem]' : 'text-[1.25rem]',
      )}
    >
      <div
        role="group"
        aria-label={t('Standings')}
        className="grid auto-cols-fr grid-flow-col items-start gap-4"
      >
        {columns.map((column, index) => (
          <ol
            key={index}
            className="divide-y-2 divide-ink/20 overflow-clip rounded-2xl border-4 border-ink bg-cream shadow-poster"
          >
            {column.map(({ rank, user, points }, place) => (
              <li
                key={place}
                className={clsx(
                  'flex h-[1.7em] items-center gap-[0.5em] px-[0.5em]',
                  rank === 1 && points > 0 && 'bg-gold',
                )}
              >
                <span className="w-[1.2em] shrink-0 font-display">{rank}</span>
                <Rival user={user} />
                <span key={points} className="ml-auto animate-pop font-display">
                  {t.count(points)}
                </span>
              </li>
            ))}
          </ol>
        ))}
      </div>
      <ul
        aria-label={t('Matches')}
        className={clsx('grid gap-[0.3em]', count > 8 ? 'grid-cols-2' : 'grid-cols-1')}
      >
        {matches.map((match) => (
          <li key={match.slot} className="min-w-0">
            <MatchCard match={match} />
          </li>
        ))}
      </ul>
    </div>
  );
}
