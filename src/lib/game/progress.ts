import { leaderOf } from '../round';
import { otherSeat, type Seat, SEATS } from '../seats';
import { MISSED, revealedCount, scoresIn } from './moves';
import type { GameState, LiveGame } from './state';
import { callOff, finish, openRound } from './transitions';

const MAX_ROUNDS_TO_A_SCORE = 500;
const EMPTY_ROUNDS_TO_ABANDON = 3;
const MISSED_ROUNDS_TO_RESIGN = 5;

/** What follows once a live round has both its moves: the end of the game, or the next round. */
export function afterLiveRound(game: LiveGame, now: Date): GameState {
  const played = revealedCount(game);
  const scores = scoresIn(game.moves, played);
  if (scores.some((score) => score === game.scoreLimit))
    return finish(game, 'SCORE_LIMIT', leaderOf(scores), now);
  if (game.moves.every((moves) => moves.endsWith(MISSED.repeat(EMPTY_ROUNDS_TO_ABANDON))))
    return callOff(game, null, now);
  const absentee = SEATS.find((seat) => hasWalkedAway(game, seat));
  if (absentee !== undefined) return finish(game, 'RESIGNED', otherSeat(absentee), now);
  if (played >= (game.totalRounds ?? MAX_ROUNDS_TO_A_SCORE))
    return finish(game, 'ALL_ROUNDS_PLAYED', leaderOf(scores), now);
  return openRound(game, now);
}

/** In a long match, a tournament or a game with the server, a run of missed rounds is a resignation. */
export function hasWalkedAway(game: GameState, seat: Seat): boolean {
  const applies = game.totalRounds !== null || game.fixture !== null || game.serverSeats.includes(true);
  return applies && game.moves[seat].endsWith(MISSED.repeat(MISSED_ROUNDS_TO_RESIGN));
}
