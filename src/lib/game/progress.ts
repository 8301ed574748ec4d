import { leaderOf } from '../round';
import { MISSED, revealedCount, scoresIn } from './moves';
import type { GameState, LiveGame } from './state';
import { callOff, finish, openRound } from './transitions';

const MAX_LIVE_ROUNDS = 500;
const EMPTY_ROUNDS_TO_ABANDON = 3;

/** What follows once a live round has both its moves: the end of the game, or the next round. */
export function afterLiveRound(game: LiveGame, now: Date): GameState {
  const played = revealedCount(game);
  const scores = scoresIn(game.moves, played);
  if (scores.includes(game.scoreLimit)) return finish(game, 'SCORE_LIMIT', leaderOf(scores), now);
  if (game.moves.every((moves) => moves.endsWith(MISSED.repeat(EMPTY_ROUNDS_TO_ABANDON))))
    return callOff(game, null, now);
  if (played >= MAX_LIVE_ROUNDS) return finish(game, 'ALL_ROUNDS_PLAYED', leaderOf(scores), now);
  return openRound(game, now);
}
