import { RATED_GAMES_A_DAY } from '../rating';
import type { Situation } from '../reasons/situations';
import { leaderOf } from '../round';
import { otherSeat, type Pair, SEATS } from '../seats';
import { owedRound, revealedCount } from './moves';
import type { GameState } from './state';

/** How things stand, from facts that anyone may know. */
export function situationOf(game: GameState, names: Pair<string>, scores: Pair<number>): Situation {
  if (game.status === 'CANCELLED')
    return { reason: game.endReason === 'ABANDONED' ? 'ABANDONED' : 'CANCELLED', values: {} };
  const [host, guest] = names;
  if (game.guestId === null) return { reason: 'AWAITING_OPPONENT', values: { host } };
  const both = { host, guest };
  if (game.status === 'WAITING')
    return { reason: game.guestSeated ? 'AWAITING_READINESS' : 'CHALLENGED', values: both };

  const score = { high: Math.max(...scores), low: Math.min(...scores) };
  if (game.status === 'FINISHED') {
    if (game.winnerSeat === null) return { reason: 'DRAWN', values: { ...both, score: score.high } };
    const outcome = { winner: names[game.winnerSeat], loser: names[otherSeat(game.winnerSeat)] };
    return game.endReason === 'RESIGNED'
      ? { reason: 'RESIGNED', values: outcome }
      : { reason: 'WON', values: { ...outcome, ...score } };
  }
  if (game.format === 'CORRESPONDENCE') {
    const done = SEATS.find((seat) => owedRound(game, seat) === null);
    return done === undefined
      ? { reason: 'AWAITING_BOTH', values: both }
      : { reason: 'AWAITING_ONE', values: { player: names[otherSeat(done)] } };
  }
  const [round, leader] = [revealedCount(game) + 1, leaderOf(scores)];
  return leader === null
    ? { reason: 'LEVEL', values: { round, score: score.high } }
    : { reason: 'LEADING', values: { round, leader: names[leader], ...score } };
}

export function whyUnrated(game: GameState): Situation | null {
  if (game.status !== 'FINISHED') return null;
  if (game.voided) return { reason: 'VOIDED', values: {} };
  if (game.ratingChanges) return null;
  if (game.friendly) return { reason: 'FRIENDLY', values: {} };
  return { reason: 'PLAYED_TOO_OFTEN', values: { max: RATED_GAMES_A_DAY } };
}
