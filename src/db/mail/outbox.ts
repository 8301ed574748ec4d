import { OutboxEntry } from '@/entities/accounts';
import type { Sql } from '../core/sql';

/** A message that is already waiting is not queued twice, but counts as asked for now. */
export async function enqueueMail(
  sql: Sql,
  message: Pick<OutboxEntry, 'userId' | 'kind' | 'email'>,
  now: Date,
): Promise<void> {
  await sql.orm((manager) =>
    manager
      .getRepository(OutboxEntry)
      .createQueryBuilder()
      .insert()
      .values({ ...message, queuedAt: now, nextAttemptAt: now })
      .orUpdate(['queued_at'], ['user_id', 'kind', 'email'])
      .execute(),
  );
}

/** Takes due messages for this node until `leasedUntil`. Confirmations and resets go before reminders. */
export function leaseMail(sql: Sql, now: Date, leasedUntil: Date, limit: number): Promise<OutboxEntry[]> {
  return sql.rows(
    `WITH due AS (
       SELECT id FROM outbox WHERE next_attempt_at <= $1
       ORDER BY kind = 'REMINDER', next_attempt_at LIMIT $3 FOR UPDATE SKIP LOCKED
     )
     UPDATE outbox SET next_attempt_at = $2, attempts = attempts + 1 FROM due WHERE outbox.id = due.id
     RETURNING outbox.*`,
    [now, leasedUntil, limit],
  );
}

/**
 * Queues a reminder for each of the next `limit` reachable accounts that has owed a move since `cutoff`
 * and has had none since. Gives the id to go on from, or null at the end.
 */
export async function enqueueReminders(
  sql: Sql,
  { afterUserId, limit, cutoff, now }: { afterUserId: number; limit: number; cutoff: Date; now: Date },
): Promise<number | null> {
  // The games are read once for the batch, as PostgreSQL may scan the table for each user's own subquery.
  const owing = (seat: string, index: number): string => `
    SELECT ${seat} AS user_id FROM games
    WHERE ${seat} = ANY(ARRAY(SELECT user_id FROM batch)) AND status = 'ACTIVE' AND owing_since[${index}] <= $3`;
  const [batch] = await sql.rows<{ lastId: number | null }>(
    `WITH batch AS (
       SELECT user_id FROM accounts WHERE user_id > $1 AND email_verified AND reminders ORDER BY user_id LIMIT $2
     ), owing AS (
       ${owing('host_id', 1)} UNION ${owing('guest_id', 2)}
     ), due AS (
       SELECT user_id, email FROM accounts JOIN owing USING (user_id) WHERE coalesce(reminded_at <= $3, true)
       FOR NO KEY UPDATE OF accounts SKIP LOCKED
     ), queued AS (
       INSERT INTO outbox (user_id, kind, email, queued_at, next_attempt_at)
       SELECT user_id, 'REMINDER', email, $4, $4 FROM due
       ON CONFLICT DO NOTHING
     )
     SELECT max(user_id) AS last_id FROM batch`,
    [afterUserId, limit, cutoff, now],
  );
  return batch?.lastId ?? null;
}
