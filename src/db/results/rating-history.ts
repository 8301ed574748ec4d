import { RATED } from '@/entities/game';
import { RATING_HISTORY_LENGTH } from '@/lib/rating';
import type { Sql } from '../core/sql';

export interface RatingPoint {
  userId: number;
  at: Date;
  rating: number;
}

const NEWEST_FIRST = 'ORDER BY ended_at DESC, position DESC';

/** Each user's rating after each of their latest rated games, oldest first. It is worked back from their rating now. */
export function findRatingHistories(sql: Sql, userIds: readonly number[]): Promise<RatingPoint[]> {
  const seated = ['host_id', 'guest_id'].map(
    (player, seat) => `(
      SELECT ended_at, position, rating_changes[${seat + 1}] AS change FROM games
      WHERE ${player} = users.id AND ${RATED} ${NEWEST_FIRST} LIMIT $2)`,
  );
  return sql.rows(
    `SELECT id AS user_id, ended_at AS at, (floor(rating + 0.5) - since)::int AS rating FROM users, LATERAL (
       SELECT *, sum(change) OVER (${NEWEST_FIRST}) - change AS since
       FROM (${seated.join(' UNION ALL ')}) AS rated ${NEWEST_FIRST} LIMIT $2
     ) AS latest WHERE id = ANY($1) ORDER BY ended_at, position`,
    [userIds, RATING_HISTORY_LENGTH],
  );
}
