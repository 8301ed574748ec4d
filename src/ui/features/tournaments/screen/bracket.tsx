import { clsx } from 'clsx';
import { range } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { type Seat, SEATS } from '@/lib/seats';
import type { PairingFragment, RoomFragment } from '@/ui/shared/api/generated/graphql';
import { MatchCard, type Tie } from '../match-card';
import { stageName } from '../words';

/** With more, the names would be too small for the back of the room. */
export const BRACKET_STAGES = 4;
const TEXT_SIZES = ['text-5xl', 'text-[2.3rem]', 'text-[1.9rem]', 'text-[1.35rem]'];

/** The two halves of a knockout, closing in on the final. Of two reports of one match, the first is used. */
export function Bracket({ room, matches }: { room: RoomFragment; matches: PairingFragment[] }): ReactNode {
  const t = useT();
  const last = room.stages ?? 1;
  const first = Math.max(1, last - BRACKET_STAGES + 1, Math.min(room.stage ?? 1, last - 2));
  const find = (stage: number, slot: number): PairingFragment | undefined =>
    matches.find((match) => match.stage === stage && match.slot === slot);

  function tieAt(stage: number, slot: number): Tie {
    const feeders = SEATS.map((seat) => find(stage - 1, 2 * slot + seat));
    return find(stage, slot) ?? { players: feeders.map((match) => match?.players[match.winnerSeat ?? -1]) };
  }

  function column(stage: number, half: Seat): ReactNode {
    const count = 2 ** (last - stage - 1);
    return (
      <ol key={`${half} ${stage}`} aria-label={stageName(t, room, stage)} className="grid auto-rows-fr">
        {range(count).map((place) => (
          <li key={place} className="relative grid min-w-0 grid-cols-1 items-center px-[0.55em]">
            <Lines
              towards={half === 0 ? 'right' : 'left'}
              fed={stage > first}
              turn={count === 1 ? null : place % 2 === 0 ? 'down' : 'up'}
            />
            <MatchCard match={tieAt(stage, half * count + place)} />
          </li>
        ))}
      </ol>
    );
  }

  const earlier = range(first, last);
  return (
    <div
      className={clsx(
        '-mx-4 grid min-h-0 grow auto-cols-fr grid-flow-col pb-6 [--row:2.2em]',
        TEXT_SIZES[earlier.length],
      )}
    >
      {earlier.map((stage) => column(stage, 0))}
      <div className="relative grid min-w-0 grid-cols-1 items-center px-[0.55em]">
        <Lines towards="right" fed turn={null} />
        <p className="absolute inset-x-0 bottom-[calc(50%+1.7em)] text-center lettering text-[1.6em]">
          {t('Final')}
        </p>
        <MatchCard match={tieAt(last, 0)} />
      </div>
      {earlier.toReversed().map((stage) => column(stage, 1))}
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
