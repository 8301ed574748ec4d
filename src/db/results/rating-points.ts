import { RatingPoint } from '@/entities/rating-point';
import type { Profile } from '@/lib/profile';
import { RATING_HISTORY_LENGTH } from '@/lib/rating';
import type { Sql } from '../core/sql';

export type { RatingPoint };

const INSERT = {
  name: 'insert_rating_points',
  text: `
    INSERT INTO rating_points
    SELECT id, step + coalesce((SELECT max(game_number) FROM rating_points WHERE user_id = id), 0), at, rating FROM (
      SELECT *, row_number() OVER (PARTITION BY id ORDER BY place) AS step
      FROM unnest($1::int[], $2::timestamptz[], $3::int[]) WITH ORDINALITY AS point (id, at, rating, place)
    ) AS points`,
};

/** In the order given. The players must be locked. */
export async function insertRatingPoints(
  sql: Sql,
  points: readonly { player: Profile; at: Date }[],
): Promise<void> {
  await sql.rows(INSERT, [
    points.map(({ player }) => player.id),
    points.map(({ at }) => at),
    points.map(({ player }) => Math.round(player.rating)),
  ]);
}

export async function deleteRatingPoints(sql: Sql, userId: number): Promise<void> {
  await sql.orm((manager) => manager.delete(RatingPoint, { userId }));
}

/** The latest points of each user, oldest first. */
export function ratingPoints(sql: Sql, userIds: readonly number[]): Promise<RatingPoint[]> {
  return sql.rows(
    `SELECT latest.* FROM unnest($1::int[]) AS id, LATERAL (
       SELECT * FROM rating_points WHERE user_id = id ORDER BY game_number DESC LIMIT $2
     ) AS latest ORDER BY game_number`,
    [userIds, RATING_HISTORY_LENGTH],
  );
}
