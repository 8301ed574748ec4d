import { UnseenEnding } from '@/entities/results';
import type { Sql } from '../core/sql';

export type Unseen = Pick<UnseenEnding, 'userId' | 'gameId' | 'endedAt'>;

const INSERT = {
  name: 'insert_unseen_endings',
  text: 'INSERT INTO unseen_endings SELECT * FROM unnest($1::int[], $2::text[], $3::timestamptz[])',
};

export async function insertUnseenEndings(sql: Sql, endings: readonly Unseen[]): Promise<void> {
  if (endings.length === 0) return;
  await sql.rows(INSERT, [
    endings.map(({ userId }) => userId),
    endings.map(({ gameId }) => gameId),
    endings.map(({ endedAt }) => endedAt),
  ]);
}

/** The latest of each user, newest first. */
export function findUnseenEndings(sql: Sql, userIds: readonly number[], limit: number): Promise<Unseen[]> {
  return sql.rows(
    `SELECT latest.* FROM unnest($1::int[]) AS id, LATERAL (
       SELECT * FROM unseen_endings WHERE user_id = id ORDER BY ended_at DESC, game_id LIMIT $2
     ) AS latest`,
    [userIds, limit],
  );
}
