import { COUNTED_GAMES_A_DAY, POINTS } from '@/lib/club/rules';
import type { Sql } from '../core/sql';

export interface TableRow {
  /** The month's first day, in a table by months. */
  month: string | null;
  userId: number;
  rank: number;
  points: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface Days {
  first: string;
  /** The first day that is left out. */
  end: string;
}

export const ALL_DAYS: Days = { first: '-infinity', end: 'infinity' };

/** Members who have played on these days, best first. Games against those who have since left count all the same. */
export function readTable(
  sql: Sql,
  clubId: string,
  days: Days,
  { byMonth = false } = {},
): Promise<TableRow[]> {
  return sql.rows(
    `WITH counted AS (
       SELECT * FROM (
         SELECT *, row_number() OVER (PARTITION BY day, low_id, high_id ORDER BY position) AS meeting
         FROM club_results WHERE club_id = $1 AND day >= $2 AND day < $3
       ) AS numbered WHERE meeting <= ${COUNTED_GAMES_A_DAY}
     ), records AS (
       SELECT CASE WHEN $4 THEN to_char(day, 'YYYY-MM-01') END AS month, user_id,
         count(*) FILTER (WHERE winner_id = user_id)::int AS wins,
         count(*) FILTER (WHERE winner_id IS NULL)::int AS draws,
         count(*) FILTER (WHERE winner_id <> user_id)::int AS losses
       FROM counted, unnest(ARRAY[low_id, high_id]) AS user_id GROUP BY 1, 2
     )
     SELECT records.*, points, rank() OVER (PARTITION BY month ORDER BY points DESC)::int AS rank
     FROM records JOIN members USING (user_id), LATERAL (SELECT ${POINTS.win} * wins + ${POINTS.draw} * draws AS points) AS score
     WHERE club_id = $1 AND NOT (SELECT suspended FROM users WHERE id = user_id)
     ORDER BY month DESC, points DESC, records.wins DESC, records.losses, name_key`,
    [clubId, days.first, days.end, byMonth],
  );
}
