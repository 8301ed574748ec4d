import type { Profile } from '@/lib/profile';
import type { RankingOrder, RankKey } from '@/lib/ranking';
import type { Sql } from '../core/sql';
import { PROFILE_COLUMNS } from '../users/users';

export interface Board {
  order: RankingOrder;
  minGames: number;
}

export interface RankedUser extends Profile {
  rank: number | null;
  rankKey: RankKey | null;
  nameKey: string;
  searchKey: string;
}

const KEY_COLUMNS: Record<RankingOrder, string> = { RECORD: 'record_key', RATING: 'rating_key' };

/**
 * Ranks the users that `picked` selects, in one snapshot. Each stretch of the standings between two
 * of their keys is summed once, so a page costs no more than its last rank alone.
 * `picked` and `orderBy` have $1 (order) and $2 (minimum games), then `values`.
 */
function ranked(
  sql: Sql,
  board: Board,
  picked: string,
  orderBy: string,
  values: unknown[],
): Promise<RankedUser[]> {
  return sql.rows(
    `WITH picked AS (
       SELECT ${PROFILE_COLUMNS}, name_key, search_key,
         CASE WHEN wins + losses >= $2 THEN ${KEY_COLUMNS[board.order]} END AS rank_key
       FROM (${picked}) AS users
     ), stretches AS (
       SELECT rank_key, lag(rank_key, 1, '{}') OVER (ORDER BY rank_key) AS previous_key
       FROM picked WHERE rank_key IS NOT NULL GROUP BY rank_key
     ), ranks AS MATERIALIZED (
       SELECT rank_key, 1 + sum(ahead) OVER (ORDER BY rank_key) AS rank FROM stretches, LATERAL (
         SELECT coalesce(sum(players), 0) AS ahead FROM standings
         WHERE ranking = $1 AND games >= $2 AND key >= previous_key AND key < rank_key
       ) AS stretch
     )
     SELECT picked.*, rank::int FROM picked LEFT JOIN ranks USING (rank_key) ORDER BY ${orderBy}`,
    [board.order, board.minGames, ...values],
  );
}

export function rankUser(sql: Sql, board: Board, nameKey: string): Promise<RankedUser[]> {
  return ranked(sql, board, 'SELECT * FROM users WHERE name_key = $3', 'id', [nameKey]);
}

/** Walks the standings rather than the users, so that a minimum skips whole records at a time. */
export function rankingPage(
  sql: Sql,
  board: Board,
  after: [RankKey, string],
  limit: number,
): Promise<RankedUser[]> {
  const picked = `
    SELECT tied.* FROM (
      SELECT key FROM standings WHERE ranking = $1 AND games >= $2 AND players > 0 AND key >= $3
      ORDER BY key LIMIT $5 + 1
    ) AS standing, LATERAL (
      SELECT * FROM users
      WHERE ${KEY_COLUMNS[board.order]} = key AND name_key > CASE WHEN key = $3 THEN $4 ELSE '' END
      ORDER BY name_key LIMIT $5
    ) AS tied
    ORDER BY key, name_key LIMIT $5`;
  return ranked(sql, board, picked, 'rank_key, name_key', [...after, limit]);
}

export function searchPage(
  sql: Sql,
  board: Board,
  prefix: string,
  after: [searchKey: string, nameKey: string],
  limit: number,
): Promise<RankedUser[]> {
  // A range rather than LIKE, so that % and _ are plain characters. It has one lower bound, the later of the
  // prefix and the cursor: given both, PostgreSQL walks the index from the cursor, however far back that is.
  const picked = `
    SELECT * FROM users
    WHERE (search_key, name_key) > (greatest($3, $4 COLLATE "C"), CASE WHEN $4 COLLATE "C" >= $3 THEN $5 ELSE '' END)
      AND search_key < $3 || chr(1114111)
    ORDER BY search_key, name_key LIMIT $6`;
  return ranked(sql, board, picked, 'search_key, name_key', [prefix, ...after, limit]);
}
