import type { Pair, Seat } from '../seats';
import type { Profile } from '../profile';

export const GAME_FORMATS = ['LIVE', 'CORRESPONDENCE'] as const;
export type GameFormat = (typeof GAME_FORMATS)[number];

export const GAME_STATUSES = ['WAITING', 'ACTIVE', 'FINISHED', 'CANCELLED'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

export type EndReason = 'SCORE_LIMIT' | 'ALL_ROUNDS_PLAYED' | 'RESIGNED' | 'CANCELLED' | 'ABANDONED';

/** Everything about a game, hidden weapons included. Only `viewFor` may show it to anyone. */
export interface GameState {
  readonly id: string;
  readonly version: number;
  readonly format: GameFormat;
  readonly status: GameStatus;
  readonly hostId: number;
  /** Who has the second seat or, until `guestSeated`, for whom it is reserved. */
  readonly guestId: number | null;
  readonly guestSeated: boolean;
  readonly listed: boolean;
  readonly totalRounds: number | null;
  readonly scoreLimit: number | null;
  readonly roundSeconds: number | null;
  /** One letter a round for each seat; see `moves.ts`. */
  readonly moves: Pair<string>;
  readonly readyUntil: Pair<Date | null>;
  /** Since when a seat has owed a move in a correspondence game. */
  readonly owingSince: Pair<Date | null>;
  readonly roundEndsAt: Date | null;
  /** When a waiting or correspondence game is given up. */
  readonly expiresAt: Date | null;
  readonly setsBefore: Pair<number>;
  readonly rematchOf: string | null;
  readonly rematchId: string | null;
  readonly winnerSeat: Seat | null;
  readonly endReason: EndReason | null;
  /** Null unless the game finished and was rated. */
  readonly ratingChanges: Pair<number> | null;
  readonly createdAt: Date;
  readonly endedAt: Date | null;
}

export interface GameWithPlayers {
  readonly game: GameState;
  readonly host: Profile;
  readonly guest: Profile | null;
}

export function hasEnded({ status }: Pick<GameState, 'status'>): boolean {
  return status === 'FINISHED' || status === 'CANCELLED';
}

export function seatOf(game: GameState, userId: number | null): Seat | null {
  if (userId === game.hostId) return 0;
  return game.guestSeated && userId === game.guestId ? 1 : null;
}

/** The players and the invited user. */
export function usersOf({ hostId, guestId }: Pick<GameState, 'hostId' | 'guestId'>): number[] {
  return guestId === null ? [hostId] : [hostId, guestId];
}

export function setsWon(game: GameState, seat: Seat): number {
  return game.setsBefore[seat] + Number(game.winnerSeat === seat);
}
