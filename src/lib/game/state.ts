import type { Profile } from '../profile';
import { Refusal } from '../refusal';
import type { Pair, Seat } from '../seats';

export const GAME_FORMATS = ['LIVE', 'CORRESPONDENCE'] as const;
export type GameFormat = (typeof GAME_FORMATS)[number];

export const GAME_STATUSES = ['WAITING', 'ACTIVE', 'FINISHED', 'CANCELLED'] as const;
export type GameStatus = (typeof GAME_STATUSES)[number];

/** What makes a game the match of a tournament. */
export interface Fixture {
  readonly tournamentCode: string;
  readonly showUpSeconds: number;
  /** Whether each seat has been ready at any moment. */
  readonly showedUp: Pair<boolean>;
  /** Whether the tournament's host has removed each player, whose name is then hidden. */
  readonly removed: Pair<boolean>;
}

/** Who may see a game at all. Which lists show it is another question: see `isPublic`. */
export type Audience = 'EVERYONE' | 'TOURNAMENT' | 'CLUB';

/** What a game has all its life. */
export interface Basics {
  readonly id: string;
  readonly version: number;
  readonly hostId: number;
  /** It touches no record or rating. */
  readonly friendly: boolean;
  readonly audience: Audience;
  readonly clubId: string | null;
  /** What its club or tournament calls each player. Null once their account is deleted, and outside any group. */
  readonly groupNames: Pair<string | null>;
  /** It is kept out of public lists, unless it finishes and counts. */
  readonly isPrivate: boolean;
  /** Whether the server throws for each seat. */
  readonly serverSeats: Pair<boolean>;
  /** Salts the server's throws, in a live game where it has one of the seats. Never shown. */
  readonly sealSecret: string | null;
  readonly fixture: Fixture | null;
  /** One letter a round for each seat; see `moves.ts`. */
  readonly moves: Pair<string>;
  readonly setsBefore: Pair<number>;
  readonly rematchOf: string | null;
  readonly createdAt: Date;
}

/** First to a score, or a long match of so many rounds. */
export type Length =
  | { readonly scoreLimit: number; readonly totalRounds: null }
  | { readonly scoreLimit: null; readonly totalRounds: number };

export type LiveTerms = Length & {
  readonly format: 'LIVE';
  readonly listed: boolean;
  readonly roundSeconds: number;
};

interface CorrespondenceTerms {
  readonly format: 'CORRESPONDENCE';
  readonly totalRounds: number;
}

export type Terms = LiveTerms | CorrespondenceTerms;

export interface Paired {
  readonly guestSeated: true;
  readonly guestId: number;
}

interface Unpaired {
  readonly guestSeated: false;
  /** For whom the seat is reserved, if for anyone. */
  readonly guestId: number | null;
}

export type Seating = Paired | Unpaired;

interface Waiting {
  readonly status: 'WAITING';
  readonly readyUntil: Pair<Date | null>;
  readonly expiresAt: Date;
}

interface InRound {
  readonly status: 'ACTIVE';
  readonly roundEndsAt: Date;
}

interface BeingFilled {
  readonly status: 'ACTIVE';
  /** Whether the guest has taken up the challenge, by saying so or by moving. */
  readonly accepted: boolean;
  /** Null for a seat that has filled every round. */
  readonly owingSince: Pair<Date | null>;
  readonly expiresAt: Date;
}

interface Ended {
  readonly endedAt: Date;
  readonly rematchId: string | null;
}

interface Finished extends Ended {
  readonly status: 'FINISHED';
  readonly endReason: 'SCORE_LIMIT' | 'ALL_ROUNDS_PLAYED' | 'RESIGNED';
  readonly winnerSeat: Seat | null;
  /** Null unless it was rated. */
  readonly ratingChanges: Pair<number> | null;
  /** The operator took it out of the records. */
  readonly voided: boolean;
}

interface Cancelled extends Ended {
  readonly status: 'CANCELLED';
  readonly endReason: 'CANCELLED' | 'ABANDONED';
  /** Null if it was abandoned, and in format 1, which did not keep it. */
  readonly cancelledBy: Seat | null;
  /** Whether it was a challenge by correspondence that the guest had taken up. */
  readonly accepted: boolean;
}

export type WaitingGame = Basics & LiveTerms & Seating & Waiting;
export type LiveGame = Basics & LiveTerms & Paired & InRound;
export type CorrespondenceGame = Basics & CorrespondenceTerms & Paired & BeingFilled;
export type FinishedGame = Basics & Terms & Paired & Finished;
export type CancelledGame = Basics & Terms & Seating & Cancelled;

export type ActiveGame = LiveGame | CorrespondenceGame;
export type UnfinishedGame = WaitingGame | ActiveGame;
export type EndedGame = FinishedGame | CancelledGame;
export type EndReason = EndedGame['endReason'];

/** Everything about a game, hidden weapons included. Only `viewFor` may show it to anyone. */
export type GameState = UnfinishedGame | EndedGame;

export interface GameWithPlayers {
  readonly game: GameState;
  readonly host: Profile;
  readonly guest: Profile | null;
}

/** Copies only the fields of `Basics`. */
export function basicsOf(game: Basics): Basics {
  return {
    id: game.id,
    version: game.version,
    hostId: game.hostId,
    friendly: game.friendly,
    audience: game.audience,
    clubId: game.clubId,
    groupNames: game.groupNames,
    isPrivate: game.isPrivate,
    serverSeats: game.serverSeats,
    sealSecret: game.sealSecret,
    fixture: game.fixture,
    moves: game.moves,
    setsBefore: game.setsBefore,
    rematchOf: game.rematchOf,
    createdAt: game.createdAt,
  };
}

export function hasEnded(game: GameState): game is EndedGame;
export function hasEnded(game: { status: GameStatus }): boolean;
export function hasEnded({ status }: { status: GameStatus }): boolean {
  return status === 'FINISHED' || status === 'CANCELLED';
}

export function isInRound(game: GameState): game is LiveGame {
  return game.format === 'LIVE' && game.status === 'ACTIVE';
}

export function seatOf(game: GameState, userId: number | null): Seat | null {
  if (userId === game.hostId) return 0;
  return game.guestSeated && userId === game.guestId ? 1 : null;
}

/** The players and the invited user, by seat. */
export function usersOf({ hostId, guestId }: Pick<GameState, 'hostId' | 'guestId'>): number[] {
  return guestId === null ? [hostId] : [hostId, guestId];
}

/** Those of `usersOf` whom the server does not move. */
export function accountsIn(game: GameState): number[] {
  return usersOf(game).filter((_, seat) => !game.serverSeats[seat]);
}

/** Whether anyone may find it in a list. `PUBLIC` in `entities/game.ts` says the same in SQL. */
export function isPublic(game: GameState): boolean {
  if (game.format === 'LIVE' && game.listed) return true;
  return game.isPrivate ? game.status === 'FINISHED' && !game.friendly : game.status !== 'WAITING';
}

export function userIn(game: GameState, seat: Seat): number | null {
  return seat === 0 ? game.hostId : game.guestId;
}

export function winnerSeatOf(game: GameState): Seat | null {
  return game.status === 'FINISHED' ? game.winnerSeat : null;
}

export function setsWon(game: GameState, seat: Seat): number {
  return game.setsBefore[seat] + Number(winnerSeatOf(game) === seat);
}

export function requireSeat(game: GameState, userId: number): Seat {
  const seat = seatOf(game, userId);
  if (seat === null) throw new Refusal('NOT_A_PLAYER');
  return seat;
}

export function requireUnfinished(game: GameState): asserts game is UnfinishedGame {
  if (!hasEnded(game)) return;
  throw new Refusal(game.status === 'FINISHED' ? 'GAME_OVER' : 'GAME_CANCELLED');
}
