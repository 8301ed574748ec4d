import type { ReactNode } from 'react';
import type { Round } from '@/lib/round';
import type { Seat } from '@/lib/seats';
import type { Weapon } from '@/lib/weapons';

export interface RingSide {
  name: string;
  /** A square drawing, for a player who has one. */
  face?: ReactNode;
  /** Null while it is secret. */
  score: number | null;
  setsWon?: number;
  /** Shows a sign that is the same whatever was chosen. */
  lockedIn?: boolean;
  /** The viewer's own unrevealed choice. Never pass it when both players share the screen. */
  ownChoice?: Weapon | null;
  /** That choice has yet to reach the server. */
  sending?: boolean;
  /** A word or two under the name, such as a "Disconnected" badge. */
  status?: ReactNode;
}

export type RingPhase =
  | { kind: 'idle' }
  | { kind: 'lead-in' }
  /** `deadline` is on the clock of `performance.now()`. */
  | { kind: 'countdown'; deadline: number }
  | { kind: 'reveal'; round: Round }
  | { kind: 'paused' }
  /** `winnerSeat` is null for a draw or a cancelled game. The hands keep showing `round`, if given. */
  | { kind: 'over'; winnerSeat: Seat | null; round?: Round };

export type RingGoal = { scoreLimit: number } | { totalRounds: number };

/** The round that the hands are showing, if any. */
export function shownRound(phase: RingPhase): Round | undefined {
  return 'round' in phase ? phase.round : undefined;
}
