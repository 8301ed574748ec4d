import { before, HOUR, MINUTE } from '@/lib/time';
import type { Sql } from './sql';

const BATCH = 5000;

/** Deletes a batch of each kind of row that no longer means anything. Rows in use are left for next time. */
export async function deleteExpired(sql: Sql, now: Date, sessionsUnusedSince: Date): Promise<void> {
  const purge = (table: string, condition: string, ...values: unknown[]): Promise<unknown> =>
    sql.rows(
      `DELETE FROM ${table} WHERE ctid = ANY(ARRAY(
         SELECT ctid FROM ${table} WHERE ${condition} LIMIT ${BATCH} FOR UPDATE SKIP LOCKED))`,
      values,
    );
  await purge('standings', 'players = 0');
  await purge('links', 'expires_at <= $1', now);
  await purge('credentials', `kind = 'SESSION' AND last_used_at <= $1`, sessionsUnusedSince);
  await purge('presence', 'left_at < $1', before(now, MINUTE));
  await purge('nodes', 'seen_at < $1', before(now, HOUR));
}

export async function readSiteId(sql: Sql): Promise<string> {
  const [site] = await sql.rows<{ id: string }>('SELECT id FROM site');
  return (site as { id: string }).id;
}
