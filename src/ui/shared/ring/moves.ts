import type { Seat } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';
import { type RingPhase, shownRound } from './types';

export interface Move {
  /** Keyframes for a hand that points right; the other side is its mirror image. */
  transform: string[];
  times?: number[];
  duration: number;
  repeat?: number;
}

const pose = (x: number, y: number, angle: number): string => `translate(${x}%, ${y}%) rotate(${angle}deg)`;
const REST = pose(0, 0, 0);
const RAISED = pose(-2, -4, -15);
const SLAMMED = pose(1, 2, 4);
const BEATEN = pose(-4, 0, 4);

/** A throw, a moment for everyone to read it, the blow, and the way back. */
const BLOW_TIMES = [0, 0.1, 0.3, 0.44, 0.52, 0.66, 1];

function blow(windUp: string, strike: string, followThrough: string, end = pose(3, -1, -3)): Move {
  return {
    transform: [SLAMMED, REST, REST, windUp, strike, followThrough, end],
    times: BLOW_TIMES,
    duration: 1.2,
  };
}

export const MOVES = {
  // Still, because without a graphics card any motion takes a whole core.
  wait: { transform: [REST, REST], duration: 0.1 },
  pump: { transform: [SLAMMED, RAISED, SLAMMED], times: [0, 0.62, 1], duration: 0.5, repeat: Infinity },

  ROCK: blow(pose(4, -8, -20), pose(58, -8, 1), pose(50, -8, -4)),
  PAPER: blow(pose(0, -8, -14), pose(70, -14, 3), pose(72, -8, 5)),
  SCISSORS: blow(pose(-10, 0, 0), pose(36, 0, -1), pose(46, 0, 2)),
  bump: blow(pose(-8, 0, -3), pose(8, 0, 0), pose(-5, 0, -3), REST),
  reel: blow(REST, REST, pose(-9, 2, 7), BEATEN),
  droop: { transform: [REST, pose(-4, 2, 7), BEATEN], duration: 0.7 },
  cheer: { transform: [pose(0, 0, -6), pose(2, -4, -16), pose(0, 0, -6)], duration: 0.7, repeat: 5 },
} satisfies Record<string, Move> & Record<Weapon, Move>;

export function moveFor(phase: RingPhase, seat: Seat): keyof typeof MOVES {
  if (phase.kind === 'countdown') return 'pump';

  if (phase.kind === 'over' && phase.winnerSeat !== null)
    return phase.winnerSeat === seat ? 'cheer' : 'droop';
  const round = shownRound(phase);
  if (!round) return 'wait';
  const weapon = round.weapons[seat];
  if (!weapon) return 'droop';
  if (round.winnerSeat === null) return 'bump';
  return round.winnerSeat === seat ? weapon : 'reel';
}

/** The stylesheet stops CSS animations for reduced motion, but scripted ones have to check. */
export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
