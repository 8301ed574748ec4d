import { sealedText, sealOf } from '../seal';
import { revealedCount, weaponIn } from './moves';
import { type GameState, isInRound } from './state';

/** It gives the server's weapon away, so it is shown only for a revealed round. */
export function sealedTextIn(game: GameState, round: number): string | null {
  if (game.sealSecret === null) return null;
  const weapon = weaponIn(game, game.serverSeats[0] ? 0 : 1, round);
  return weapon && sealedText(weapon, game.sealSecret, round);
}

export function openSeal(game: GameState): string | null {
  const text = isInRound(game) ? sealedTextIn(game, revealedCount(game) + 1) : null;
  return text && sealOf(text);
}
