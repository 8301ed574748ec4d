import type { Sql } from '@/db/core/sql';
import type { EndedGame, FinishedGame } from '@/lib/game/state';
import type { Profile } from '@/lib/profile';
import type { Pair } from '@/lib/seats';

/** A game that counts, on its way through the steps. */
export interface Result {
  game: FinishedGame;
  /** As they stood before the game. */
  before: Pair<Profile>;
  /** With what the steps so far have made of it. */
  players: Pair<Profile>;
  rated: boolean;
}

/** All that ended in one transaction. */
interface Outcome {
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
  save?(outcome: Outcome): Promise<unknown>;
}

/**
 * One consequence of a game's end. It is opened once for each transaction, with the games that may count, whose
 * players are locked. Every step's reads are sent together, and so are their writes: each may wait for one answer only.
 */
export type Step = (sql: Sql, counting: readonly FinishedGame[]) => OpenStep | Promise<OpenStep>;
