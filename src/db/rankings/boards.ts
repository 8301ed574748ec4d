import type { Profile } from '@/lib/profile';
import type { GameRecord, PlayerKind, RankingOrder, RankKey } from '@/lib/ranking';
import { LAST_TEXT, type Slice, indexDirection } from '../core/keyset';
import type { Sql } from '../core/sql';

export interface Board {
  order: RankingOrder;
  minGames: number;
  /** Null for all time. */
  periodId: string | null;
  players: PlayerKind;
}

export interface RankedUser extends Profile {
  rank: number | null;
  rankKey: RankKey | null;
  nameKey: string;
  searchKey: string;
  /** Within the board's period. */
  record: GameRecord;
}

const KEY_COLUMNS: Record<RankingOrder, string> = { RECORD: 'record_key', RATING: 'rating_key' };

/** People and bots are apart in every index, so everyone's board is the two merged. */
const BOT_FLAGS: Record<PlayerKind, boolean[]> = { EVERYONE: [false, true], PEOPLE: [false], BOTS: [true] };
const EACH_KIND = 'unnest($3::boolean[]) AS kind (bot)';

/** The rows that a board orders. */
function entriesOf({ order, periodId }: Board): string {
  const columns = 'is_bot, name_key, wins, losses, draws';
  return periodId
    ? `(SELECT user_id, ${columns}, record_key AS key FROM period_records WHERE period = $1)`
    : `(SELECT id AS user_id, ${columns}, ${KEY_COLUMNS[order]} AS key FROM users)`;
}

/**
 * Ranks the users whose ids `picked` selects, in one snapshot. Each stretch of the standings between two
 * of their keys is summed once, so a page costs no more than its last rank alone.
 * `picked` has $1 (the ranking), $2 (minimum games) and $3 (bot flags), then `values`.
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
       SELECT users.*, CASE WHEN users.is_bot = ANY($3) AND entry.wins + entry.losses >= $2 THEN key END AS rank_key,
         json_build_object(
           'wins', coalesce(entry.wins, 0), 'losses', coalesce(entry.losses, 0), 'draws', coalesce(entry.draws, 0)
         ) AS record
       FROM users LEFT JOIN LATERAL (
         SELECT * FROM ${entriesOf(board)} AS entries WHERE user_id = users.id LIMIT 1
       ) AS entry ON true
       WHERE users.id = ANY(ARRAY(${picked}))
     ), stretches AS (
       SELECT rank_key, lag(rank_key, 1, '{}') OVER (ORDER BY rank_key) AS previous_key
       FROM picked WHERE rank_key IS NOT NULL GROUP BY rank_key
     ), ranks AS MATERIALIZED (
       SELECT rank_key, 1 + sum(ahead) OVER (ORDER BY rank_key) AS rank FROM stretches, LATERAL (
         SELECT coalesce(sum(players), 0) AS ahead FROM standings
         WHERE ranking = $1 AND is_bot = ANY($3) AND games >= $2 AND key >= previous_key AND key < rank_key
       ) AS stretch
     )
     SELECT picked.*, rank::int FROM picked LEFT JOIN ranks USING (rank_key) ORDER BY ${orderBy}`,
    [board.periodId ?? board.order, board.minGames, BOT_FLAGS[board.players], ...values],
  );
}

export function rankUser(sql: Sql, board: Board, nameKey: string): Promise<RankedUser[]> {
  return ranked(sql, board, 'SELECT id FROM users WHERE name_key = $4', 'id', [nameKey]);
}

/** Walks the standings rather than the users, so that a minimum skips whole records at a time. */
export function rankingPage(
  sql: Sql,
  board: Board,
  { from, backwards, limit }: Slice<[RankKey, nameKey: string]>,
): Promise<RankedUser[]> {
  const { past, order } = indexDirection(backwards);
  const picked = `
    SELECT user_id FROM (
      SELECT bot, key FROM ${EACH_KIND}, LATERAL (
        SELECT key FROM standings
        WHERE ranking = $1 AND is_bot = bot AND games >= $2 AND players > 0 AND key ${past}= $4
        ORDER BY key ${order} LIMIT $6 + 1
      ) AS held ORDER BY key ${order}
    ) AS standing, LATERAL (
      SELECT user_id, name_key FROM ${entriesOf(board)} AS entries
      WHERE is_bot = bot AND key = standing.key AND name_key ${past} CASE WHEN standing.key = $4 THEN $5 ELSE $7 END
      ORDER BY name_key ${order} LIMIT $6
    ) AS tied
    ORDER BY key ${order}, name_key ${order} LIMIT $6`;
  const orderBy = `rank_key ${order}, name_key ${order}`;
  return ranked(sql, board, picked, orderBy, [...from, limit, backwards ? LAST_TEXT : '']);
}

export function searchPage(
  sql: Sql,
  board: Board,
  prefix: string,
  { from, backwards, limit }: Slice<[searchKey: string, nameKey: string]>,
): Promise<RankedUser[]> {
  const { past, order } = indexDirection(backwards);
  const orderBy = `search_key ${order}, name_key ${order}`;
  // A range rather than LIKE, so that % and _ are plain characters. It has one bound to start from: given both the
  // prefix and the cursor, PostgreSQL may walk the index from the farther.
  const [near, far] = backwards ? [prefix + LAST_TEXT, prefix] : [prefix, prefix + LAST_TEXT];
  const start = from[0].startsWith(prefix) ? from : [near, ''];
  const picked = `
    SELECT id FROM ${EACH_KIND}, LATERAL (
      SELECT id, search_key, name_key FROM users
      WHERE is_bot = bot AND listed AND NOT suspended AND (search_key, name_key) ${past} ($4, $5) AND $6 ${past}= search_key
      ORDER BY ${orderBy} LIMIT $7
    ) AS found
    ORDER BY ${orderBy} LIMIT $7`;
  return ranked(sql, board, picked, orderBy, [...start, far, limit]);
}
