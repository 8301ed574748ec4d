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

/** One number for each move, or for each number of steps that a move can be rotated by. */
export type Tally = [number, number, number];

export function tallyOf(valueFor: (move: Move) => number): Tally {
  return [valueFor(0), valueFor(1), valueFor(2)];
}

export function only(move: Move, weight = 1): Tally {
  const tally: Tally = [0, 0, 0];
  tally[move] = weight;
  return tally;
}

export function total(tally: Tally): number {
  return tally[0] + tally[1] + tally[2];
}

/** Scaled to add up to 1. An empty tally is shared evenly. */
export function sharesOf(tally: Tally): Tally {
  const sum = total(tally);
  return tallyOf((move) => (sum === 0 ? 1 / 3 : tally[move] / sum));
}

/** Shrinks a tally in place, so that what is added next counts for more. */
export function fade(tally: Tally, retention: number): void {
  tally[0] *= retention;
  tally[1] *= retention;
  tally[2] *= retention;
}

export function highest(tally: Tally): Move {
  if (tally[0] >= tally[1] && tally[0] >= tally[2]) return 0;
  return tally[1] >= tally[2] ? 1 : 2;
}

export function lowest(tally: Tally): Move {
  return highest([-tally[0], -tally[1], -tally[2]]);
}

/** The move with the best wins less losses against an opponent who plays in these proportions. */
export function bestReply(odds: Tally): Move {
  return highest([odds[2] - odds[1], odds[0] - odds[2], odds[1] - odds[0]]);
}
