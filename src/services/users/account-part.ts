import type { Sql } from '@/db/core/sql';

/** What a later subject, such as games or tournaments, keeps about a user. */
export interface AccountPart {
  /** Takes a suspended or departing user out of whatever is under way. */
  withdraw?(userId: number): Promise<void>;
  /** Undoes what can be undone when a suspension is lifted. */
  reinstate?(userId: number): Promise<void>;
  /** Runs before an account is deleted, but not when it is suspended. */
  depart?(userId: number): Promise<void>;
  /** Drops the names that clubs and tournaments gave a user who is being renamed or deleted. */
  forgetNames?(userId: number): Promise<void>;
  /** Runs in the transaction that deletes the account. */
  erase?(sql: Sql, userId: number): Promise<unknown>;
  /** The lists that it adds to the user's export, by name. */
  exports?: Record<string, (userId: number) => AsyncIterable<object>>;
}
