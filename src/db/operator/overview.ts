// What the operator's page looks at. Every read is bounded, however large the site.
import type { Sql } from '../core/sql';
import { COUNTED } from '../games/read';

export const LIST_LENGTH = 20;
const MAX_SIGN_UPS_COUNTED = 100_000;
const RESULTS_SEARCHED = 20_000;
const LEAST_FARMED_WINS = 5;

export async function countSignUpsSince(sql: Sql, since: Date): Promise<number> {
  const [row] = await sql.rows<{ count: number }>(
    `SELECT count(*)::int FROM (SELECT created_at FROM users WHERE kind = 'ACCOUNT' ORDER BY id DESC LIMIT $2) AS latest
     WHERE created_at > $1`,
    [since, MAX_SIGN_UPS_COUNTED],
  );
  return row?.count ?? 0;
}

export interface Farming {
  userId: number;
  wins: number;
  opponents: number;
}

/** Among the latest results: wins within a minute, over names under a day old that have met nobody else. */
export function findFarming(sql: Sql): Promise<Farming[]> {
  return sql.rows(
    `WITH wins AS (
       SELECT (ARRAY[host_id, guest_id])[1 + winner_seat] AS winner_id,
         (ARRAY[host_id, guest_id])[2 - winner_seat] AS loser_id, created_at
       FROM games WHERE id = ANY(ARRAY(SELECT game_id FROM feed_entries ORDER BY id DESC LIMIT $1))
         AND ${COUNTED} AND winner_seat IS NOT NULL AND ended_at - created_at < interval '1 minute'
     ), pairs AS (
       SELECT winner_id, loser_id, count(*) AS wins FROM wins JOIN users ON id = loser_id
       WHERE wins.created_at - users.created_at < interval '1 day' GROUP BY 1, 2
     )
     SELECT winner_id AS user_id, sum(wins)::int AS wins, count(*)::int AS opponents FROM pairs
     WHERE NOT EXISTS (SELECT FROM games WHERE host_id = loser_id AND guest_id <> winner_id AND ${COUNTED})
       AND NOT EXISTS (SELECT FROM games WHERE guest_id = loser_id AND host_id <> winner_id AND ${COUNTED})
     GROUP BY 1 HAVING sum(wins) >= $2 ORDER BY 2 DESC, 1 LIMIT $3`,
    [RESULTS_SEARCHED, LEAST_FARMED_WINS, LIST_LENGTH],
  );
}
