import { type Pair, perSeat, type Seat } from './seats';
import { beats, type Weapon } from './weapons';

export interface Round {
  /** Counted from 1. */
  readonly number: number;
  /** Null for a player who was too slow. */
  readonly weapons: Pair<Weapon | null>;
  /** Null when nobody scored. */
  readonly winnerSeat: Seat | null;
}

/** Every way of playing settles its rounds here. */
export function settleRound(number: number, weapons: Pair<Weapon | null>): Round {
  return { number, weapons, winnerSeat: winnerOf(...weapons) };
}

export function winnerOf(first: Weapon | null, second: Weapon | null): Seat | null {
  if (first === second) return null;
  if (first === null) return 1;
  return second === null || beats(first, second) ? 0 : 1;
}

export function scoresOf(rounds: readonly Pick<Round, 'winnerSeat'>[]): Pair<number> {
  return perSeat((seat) => rounds.reduce((score, round) => score + Number(round.winnerSeat === seat), 0));
}

export function leaderOf([first, second]: Pair<number>): Seat | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}
