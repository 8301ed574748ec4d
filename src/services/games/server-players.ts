import type { Sql } from '@/db/core/sql';
import { resign, withdraw } from '@/lib/game/leave';
import { seatOwedByServer } from '@/lib/game/moves';
import { ready } from '@/lib/game/seating';
import { selectWeapon } from '@/lib/game/select';
import { type GameState, type GameWithPlayers, isInRound } from '@/lib/game/state';
import { openRound } from '@/lib/game/transitions';
import { type Sight, sightOf } from '@/lib/house/sight';
import type { Profile, UserKind } from '@/lib/profile';
import type { Clock } from '@/lib/time';
import type { Weapon } from '@/lib/weapons';

/** What a player of the server's is asked to throw for. */
export interface Turn {
  game: Pick<GameState, 'id' | 'rematchOf'>;
  playerId: number;
  sight: Sight;
}

/** A kind of player that the server moves. It thinks outside any write, and may be asked for one round again. */
export interface ServerPlayer {
  /** Null gives the game up. */
  choose(turn: Turn): Promise<Weapon | null>;
  /** Refuses a challenge that the player cannot take. */
  admit?(sql: Sql, playerId: number, challengerId: number): Promise<void>;
}

export type ServerPlayers = Partial<Record<UserKind, ServerPlayer>>;

export function awaitsServer(game: GameState): boolean {
  return game.status === 'WAITING' ? game.serverSeats.every(Boolean) : seatOwedByServer(game) !== undefined;
}

/** The game with every throw that the server owes in it. Two of its players play theirs to the end. */
export async function withServerMoves(
  { game: given, host, guest }: GameWithPlayers,
  players: ServerPlayers,
  clock: Clock,
): Promise<GameState> {
  let game = ready(given, given.hostId, clock());
  for (let seat = seatOwedByServer(game); seat !== undefined; seat = seatOwedByServer(game)) {
    const { id: playerId, kind } = seat === 0 ? host : (guest as Profile);
    const weapon = await (players[kind] as ServerPlayer).choose({
      game,
      playerId,
      sight: sightOf(game, seat),
    });
    if (!weapon) return (isInRound(game) ? resign : withdraw)(game, playerId, clock());
    game = selectWeapon(game, playerId, { weapon, round: null }, clock());
  }
  // The time that it took to think is not taken from the opponent.
  return isInRound(game) ? openRound(game, clock()) : game;
}
