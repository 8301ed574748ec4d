import { clsx } from 'clsx';
import { range } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Seat, SEATS } from '@/lib/seats';
import type { LiveMatch } from '../hooks';
import { MatchCard } from '../match-card';

/** With more, the names would be too small for the back of the room. */
export const BRACKET_STAGES = 4;
const TEXT_SIZES = ['text-5xl', 'text-[2.3rem]', 'text-[1.9rem]', 'text-[1.55rem]'];
/** The stage in play and the next hold names. Later stages are still empty, and give up their width. */
const WIDTHS = ['grow-10', 'grow-8', 'grow-2', 'grow-2'];

interface BracketProps {
  /** Those of the stage in play. */
  matches: LiveMatch[];
  /** From the stage in play to the final. */
  stageNames: string[];
}

/** The two halves of a knockout, with the final between them. */
export function Bracket({ matches, stageNames }: BracketProps): ReactNode {
  const t = useTranslations();
  const final = stageNames.length - 1;
  const inSlot = (slot: number): LiveMatch | undefined => matches.find((match) => match.slot === slot);

  function card(ahead: number, slot: number): ReactNode {
    if (ahead > 1)
      return (
        <span
          aria-hidden
          className="relative grid size-[2em] place-items-center justify-self-center rounded-full border-[0.14em] border-ink bg-gold font-display"
        >
          ?
        </span>
      );
    const feeders = ahead === 1 ? SEATS.map((seat) => inSlot(2 * slot + seat)) : [];
    const players = feeders.map((match) => match?.players[match.winnerSeat ?? -1]);
    const playerNames = feeders.map((match) => match?.playerNames[match.winnerSeat ?? -1]);
    return <MatchCard match={(ahead === 0 && inSlot(slot)) || { players, playerNames }} />;
  }

  function column(ahead: number, half: Seat): ReactNode {
    const count = 2 ** (final - ahead - 1);
    return (
      <ol
        key={`${half} ${ahead}`}
        aria-label={stageNames[ahead]}
        className={clsx('grid min-w-0 basis-0 auto-rows-fr', WIDTHS[ahead])}
      >
        {range(count).map((place) => (
          <li key={place} className="relative grid min-w-0 grid-cols-1 items-center px-[0.5em]">
            <Lines
              towards={half === 0 ? 'right' : 'left'}
              fed={ahead > 0}
              turn={count === 1 ? null : place % 2 === 0 ? 'down' : 'up'}
            />
            {card(ahead, half * count + place)}
          </li>
        ))}
      </ol>
    );
  }

  return (
    <div className={clsx('-mx-4 flex min-h-0 grow pb-6 [--row:2.1em]', TEXT_SIZES[final])}>
      {range(final).map((ahead) => column(ahead, 0))}
      <div
        className={clsx('relative grid min-w-0 basis-0 grid-cols-1 items-center px-[0.5em]', WIDTHS[final])}
      >
        <Lines towards="right" fed turn={null} />
        <p className="absolute bottom-[calc(50%+1.7em)] left-1/2 -translate-x-1/2 lettering text-[1.6em] whitespace-nowrap">
          {t('tournaments.final')}
        </p>
        {card(final, 0)}
      </div>
      {range(final)
        .map((ahead) => column(ahead, 1))
        .toReversed()}
    </div>
  );
}

interface LinesProps {
  towards: 'left' | 'right';
  /** A line comes in from the stage before. */
  fed: boolean;
  turn: 'up' | 'down' | null;
}

function Lines({ towards, fed, turn }: LinesProps): ReactNode {
  return (
    <svg
      aria-hidden
      viewBox="0 0 2 2"
      preserveAspectRatio="none"
      className={clsx(
        'absolute inset-0 size-full overflow-visible fill-none stroke-ink stroke-[0.16em]',
        towards === 'left' && '-scale-x-100',
      )}
    >
      <path
        d={`M${fed ? 0 : 1} 1H2${turn ? `V${turn === 'up' ? 0 : 2}` : ''}`}
        vectorEffect="non-scaling-stroke"
        strokeLinejoin="round"
      />
    </svg>
  );
}
