import { type Weapon, WEAPONS } from '../weapons';

/** A weapon as its place in WEAPONS, so that rotating by one gives the move that beats it. */
export type Move = 0 | 1 | 2;
export const MOVES = [0, 1, 2] as const;

/** One round, from one player's side. */
export interface Turn {
  own: Move;
  opponent: Move;
}

export function moveOf(weapon: Weapon): Move {
  return WEAPONS.indexOf(weapon) as Move;
}

/** Steps go forwards only: two of them make one step back. */
export function rotate(move: Move, steps: number): Move {
  return ((move + steps) % 3) as Move;
}

/** How many steps rotate one move into the other. */
export function stepsBetween(from: Move, to: Move): Move {
  return rotate(to, 3 - from);
}

const PAYOFFS = [0, 1, -1] as const;

/** 1 for a win, 0 for a draw and -1 for a loss. */
export function payoff(move: Move, against: Move): number {
  return PAYOFFS[stepsBetween(against, move)];
}

/** The same round from the other player's side. */
export function mirror({ own, opponent }: Turn): Turn {
  return { own: opponent, opponent: own };
}
