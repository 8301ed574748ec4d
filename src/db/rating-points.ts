import type { Sql } from './sql';

export interface RatingPoint {
  at: Date;
  rating: number;
}

export const RATING_HISTORY_LENGTH = 100;

/** The latest points of each user, oldest first. */
export function ratingPoints(
  sql: Sql,
  userIds: readonly number[],
): Promise<(RatingPoint & { userId: number })[]> {
  return sql.rows(
    `SELECT user_id, at, rating FROM unnest($1::int[]) AS id, LATERAL (
       SELECT * FROM rating_points WHERE user_id = id ORDER BY game_number DESC LIMIT $2
     ) AS latest ORDER BY game_number`,
    [userIds, RATING_HISTORY_LENGTH],
  );
}
