import { type EndedGame, type GameState, hasEnded } from './state';
import { changed } from './transitions';

export function linkRematch(game: EndedGame, rematchId: string): GameState {
  return changed(game, { rematchId });
}

/** Forgets a cancelled offer, unless a newer one has taken its place. */
export function unlinkRematch(game: GameState, rematchId: string): GameState {
  return hasEnded(game) && game.rematchId === rematchId ? changed(game, { rematchId: null }) : game;
}
