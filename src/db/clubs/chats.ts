import { Chat } from '@/entities/clubs';
import type { Post } from '@/lib/club/posts';
import type { Sql } from '../core/sql';

export const NO_FAILURE = { failures: 0, lastFailure: null, failedAt: null };

/** Does nothing for a club without a working chat, or if the same post is waiting. */
export async function queuePost(sql: Sql, { clubId, kind, subject, dueAt }: Post): Promise<void> {
  await sql.rows(
    `INSERT INTO chat_posts SELECT club_id, $2, $3, $4 FROM chats WHERE club_id = $1 AND free_at IS NOT NULL FOR KEY SHARE
     ON CONFLICT DO NOTHING`,
    [clubId, kind, subject, dueAt],
  );
}

/** Takes chats that have a post due for this node, until `leasedUntil`. */
export function leaseChats(sql: Sql, now: Date, leasedUntil: Date, limit: number): Promise<Chat[]> {
  return sql.rows(
    `WITH due AS (
       SELECT club_id FROM chats WHERE free_at <= $1 AND club_id IN (SELECT club_id FROM chat_posts WHERE due_at <= $1)
       ORDER BY free_at LIMIT $3 FOR NO KEY UPDATE SKIP LOCKED
     )
     UPDATE chats SET free_at = $2 FROM due WHERE chats.club_id = due.club_id RETURNING chats.*`,
    [now, leasedUntil, limit],
  );
}
