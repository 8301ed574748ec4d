import type { Sql } from '@/db/core/sql';
import type { EndedGame, FinishedGame } from '@/lib/game/state';
import type { Profile } from '@/lib/profile';
import type { Pair } from '@/lib/seats';

/** A game that counts, on its way through the steps. */
export interface Result {
  game: FinishedGame;
  /** With what the steps so far have made of it. */
  players: Pair<Profile>;
  rated: boolean;
}

/** All that ended in one transaction. */
interface Batch {
  /** Cancelled games too. */
  games: readonly EndedGame[];
  results: readonly Result[];
  /** Everyone with a result, before their first and after their last. */
  before: readonly Profile[];
  after: readonly Profile[];
  userOf: (id: number) => Profile;
}

interface OpenStep {
  add?(result: Result): Result;
  save?(batch: Batch): Promise<unknown>;
}

/** Games that have just been voided, on their way through the steps. */
export interface Recount {
  voided: readonly FinishedGame[];
  /** The user whose games they are. */
  offenderId: number;
  /** Everyone who played in them, locked, as they were stored. */
  before: readonly Profile[];
  /** The same users, with what the steps so far have taken back. A step may replace it. */
  after: readonly Profile[];
}

/** One consequence of a game's end. */
export interface Step {
  /**
   * Runs once for each transaction, with the games that may count, whose players are locked. The reads of all the steps
   * are sent together, and so are their writes, so a step may wait for only one answer in each.
   */
  open(sql: Sql, counted: readonly FinishedGame[]): OpenStep | Promise<OpenStep>;
  /** Takes voided games back out. */
  recount?(sql: Sql, recount: Recount): Promise<void> | void;
}
