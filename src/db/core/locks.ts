import type { Sql } from './sql';

/**
 * Advisory locks. To rule out deadlock, every transaction locks in this order: a club, a tournament, these from first to
 * last, then games by id, users by id, the periods' standings by key and the all-time ones by key.
 */
export const LOCKS = {
  migration: 7401,
  joining: 7407,
  league: 7410,
  lobby: 7402,
  host: 7403,
  guest: 7406,
  name: 7404,
  feed: 7405,
};

/** Holds the lock until the transaction ends. */
export async function lock(sql: Sql, kind: keyof typeof LOCKS, id = 0): Promise<void> {
  await sql.rows('SELECT pg_advisory_xact_lock($1, $2)', [LOCKS[kind], id]);
}
