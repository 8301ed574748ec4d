import { weaponAt } from '../game/moves';
import { winnerOf } from '../round';
import { otherSeat, type Pair, perSeat, type Seat } from '../seats';
import { type Fault, TOO_SLOW } from './fault';
import { MATCH_ROUNDS } from './limits';

export interface PlayedMatch {
  /** R, P or S for each round that both sides played. */
  moves: Pair<string>;
  faults: Pair<Fault | null>;
}

export interface Tally {
  won: number;
  lost: number;
  tied: number;
}

/** W, L or T for every round of the match. Whoever stopped first loses those that were not played. */
export function outcomesFor({ moves, faults }: PlayedMatch, seat: Seat): string {
  const played = Array.from(moves[0], (_, round) => {
    const winner = winnerOf(weaponAt(moves[0], round), weaponAt(moves[1], round));
    if (winner === null) return 'T';
    return winner === seat ? 'W' : 'L';
  });
  const ifStopped = faults[otherSeat(seat)] ? 'T' : 'L';
  return played.join('').padEnd(MATCH_ROUNDS, faults[seat] ? ifStopped : 'W');
}

export function tallyOutcomes(outcomes: string): Tally {
  const count = (letter: string): number => outcomes.split(letter).length - 1;
  return { won: count('W'), lost: count('L'), tied: count('T') };
}

/** The same outcomes from the other side. */
export function mirrorOutcomes(outcomes: string): string {
  return outcomes.replace(/[WL]/g, (letter) => (letter === 'W' ? 'L' : 'W'));
}

/** A match that those in these seats lose whole, for being too slow. */
export function forfeited(isTooSlow: (seat: Seat) => boolean): PlayedMatch {
  return { moves: ['', ''], faults: perSeat((seat) => (isTooSlow(seat) ? TOO_SLOW : null)) };
}
