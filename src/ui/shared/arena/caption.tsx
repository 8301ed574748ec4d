import clsx from 'clsx';
import type { ReactNode } from 'react';
import { type Pair, type Seat, SEATS } from '@/lib/seats';
import { Name } from '../players/name';
import type { ArenaPhase, ArenaSide } from './types';
import { verdictOf, WEAPON_NAMES } from './words';

interface CaptionProps {
  phase: ArenaPhase;
  sides: Pair<ArenaSide>;
  headline?: ReactNode;
  detail?: ReactNode;
}

/** The commentary under the stage, which is also the arena's live region. */
export function Caption({ phase, sides, headline, detail }: CaptionProps): ReactNode {
  const [usualHeadline, usualDetail] = wordsFor(phase, sides);
  return (
    <div
      role="status"
      aria-label="Commentary"
      className="flex min-h-22 flex-col items-center justify-center bg-ink px-3 py-1.5 text-center wrap-anywhere text-cream **:outline-cream @2xl:min-h-24 squat:min-h-16 short:min-h-18 [&_.link]:text-cream"
    >
      <p
        key={phase.kind}
        className={clsx(
          'font-display text-[1.7rem]/8 text-gold @2xl:text-5xl',
          phase.kind === 'countdown' ? 'animate-throb' : 'animate-pop',
        )}
      >
        {headline ?? usualHeadline}
      </p>
      <p className="min-h-5 text-sm font-semibold @2xl:text-lg">{detail ?? usualDetail}</p>
      {phase.kind === 'reveal' && (
        <p className="sr-only">
          {SEATS.map((seat) => {
            const weapon = phase.round.weapons[seat];
            return weapon ? WEAPON_NAMES[weapon] : 'Too slow';
          }).join(' against ')}
          . The score is {scoreLine(sides, 0)}.
        </p>
      )}
    </div>
  );
}

function wordsFor(phase: ArenaPhase, sides: Pair<ArenaSide>): [headline: ReactNode, detail?: ReactNode] {
  const nameOf = (seat: Seat): ReactNode => (
    <Name className="inline-block max-w-[60cqw] truncate align-bottom font-sans font-extrabold">
      {sides[seat].name}
    </Name>
  );
  switch (phase.kind) {
    case 'idle':
      return ['Ready?'];
    case 'lead-in':
      return ['Get ready…'];
    case 'countdown':
      return ['Choose your weapon!', 'Before the timer ends'];
    case 'paused':
      return ['Paused'];
    case 'reveal': {
      const { winnerSeat } = phase.round;
      return [
        verdictOf(phase.round),
        winnerSeat === null ? 'Nobody scores' : <>Point to {nameOf(winnerSeat)}</>,
      ];
    }
    case 'over': {
      const { winnerSeat } = phase;
      if (winnerSeat === null) return ['No winner'];
      return [<>{nameOf(winnerSeat)} wins!</>, `Final score: ${scoreLine(sides, winnerSeat)}`];
    }
  }
}

function scoreLine(sides: Pair<ArenaSide>, first: Seat): string {
  return (first === 0 ? sides : [...sides].reverse()).map(({ score }) => score ?? '?').join(' to ');
}
