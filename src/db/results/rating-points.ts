import type { RatingPoint } from '@/entities/rating-point';
import type { Profile } from '@/lib/profile';
import { RATING_HISTORY_LENGTH } from '@/lib/rating';
import type { Sql } from '../core/sql';

export type { RatingPoint };

const INSERT = {
  name: 'insert_rating_points',
  text: 'INSERT INTO rating_points SELECT * FROM unnest($1::int[], $2::int[], $3::timestamptz[], $4::int[])',
};

/** Each player as they stood just after a rated game. */
export async function insertRatingPoints(
  sql: Sql,
  points: readonly { player: Profile; at: Date }[],
): Promise<void> {
  await sql.rows(INSERT, [
    points.map(({ player }) => player.id),
    points.map(({ player }) => player.wins + player.losses + player.draws),
    points.map(({ at }) => at),
    points.map(({ player }) => Math.round(player.rating)),
  ]);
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
