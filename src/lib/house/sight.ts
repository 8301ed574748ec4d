import { range } from 'es-toolkit';
import { revealedCount, weaponAt } from '../game/moves';
import type { GameState } from '../game/state';
import { otherSeat, type Seat } from '../seats';
import type { Weapon } from '../weapons';

/** All that a player of the server's is shown of a game, a letter a round: its own throws, and the opponent's revealed ones. */
export interface Sight {
  own: string;
  opponent: string;
}

/** Null for a throw that was missed or is still hidden. */
export interface SeenRound {
  own: Weapon | null;
  opponent: Weapon | null;
}

export function sightOf(game: GameState, seat: Seat): Sight {
  return { own: game.moves[seat], opponent: game.moves[otherSeat(seat)].slice(0, revealedCount(game)) };
}

function roundAt({ own, opponent }: Sight, index: number): SeenRound {
  return { own: weaponAt(own, index), opponent: weaponAt(opponent, index) };
}

/** The round of the house player's last throw. */
export function lastRoundIn(sight: Sight): SeenRound | null {
  return sight.own === '' ? null : roundAt(sight, sight.own.length - 1);
}

export function revealedIn(sight: Sight, skipped = 0): SeenRound[] {
  return range(skipped, sight.opponent.length).map((index) => roundAt(sight, index));
}
