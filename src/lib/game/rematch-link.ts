import { changed } from './progress';
import type { GameState } from './state';

export function linkRematch(game: GameState, rematchId: string): GameState {
  return changed(game, { rematchId });
}

/** Forgets a cancelled offer, unless a newer one has taken its place. */
export function unlinkRematch(game: GameState, rematchId: string): GameState {
  return game.rematchId === rematchId ? changed(game, { rematchId: null }) : game;
}
