import type { Move } from '../moves';
import { only } from '../tally';
import type { Forecaster } from './forecaster';
import type { Context } from './lenses';

// These learn nothing. Each points at a move, and the judges learn which way the opponent turns from it.

/** Points at the move that the opponent made so many rounds ago. */
export function echo(roundsAgo: number): Forecaster {
  const recent: Move[] = [];
  return (turn) => {
    recent.push(turn.opponent);
    const move = recent.length === roundsAgo ? recent.shift() : undefined;
    return move === undefined ? null : only(move);
  };
}

/** Points at the opponent's last move, in one situation only. */
export function reflex(context: Context, situation: number): Forecaster {
  return (turn) => (context(turn) === situation ? only(turn.opponent) : null);
}
