import { before, HOUR, MINUTE } from '@/lib/time';
import type { Sql } from './sql';

/** Deletes a batch of rows. Those in use are left for next time. */
export async function deleteSome(
  sql: Sql,
  table: string,
  where: string,
  ...values: unknown[]
): Promise<void> {
  const some = `SELECT ctid FROM ${table} WHERE ${where} LIMIT 5000 FOR UPDATE SKIP LOCKED`;
  await sql.rows(`DELETE FROM ${table} WHERE ctid = ANY(ARRAY(${some}))`, values);
}

export async function deleteExpired(sql: Sql, now: Date, sessionsUnusedSince: Date): Promise<void> {
  await deleteSome(sql, 'standings', 'players = 0');
  await deleteSome(sql, 'links', 'expires_at <= $1', now);
  await deleteSome(sql, 'credentials', `kind = 'SESSION' AND last_used_at <= $1`, sessionsUnusedSince);
  await deleteSome(sql, 'presence', 'left_at < $1', before(now, MINUTE));
  await deleteSome(sql, 'nodes', 'seen_at < $1', before(now, HOUR));
}

export async function readSiteId(sql: Sql): Promise<string> {
  const [site] = await sql.rows<{ id: string }>('SELECT id FROM site');
  return (site as { id: string }).id;
}
