import { type EndedGame, type GameWithPlayers, isPublic } from '@/lib/game/state';
import { indexDirection, type Slice } from '../core/keyset';
import { lock } from '../core/locks';
import type { Sql } from '../core/sql';
import { withPlayers } from '../games/read';
import { type GameRow, stateOf } from '../games/row';

export type NumberedGame = GameWithPlayers & { position: number };

const INSERT = {
  name: 'insert_feed_entries',
  text: 'INSERT INTO feed_entries (game_id, ended_at, is_public, club_id) SELECT * FROM unnest($1::text[], $2::timestamptz[], $3::boolean[], $4::text[])',
};

export async function insertFeedEntries(sql: Sql, ended: readonly EndedGame[]): Promise<void> {
  const games = ended.filter(({ status }) => status === 'FINISHED');
  if (games.length > 0)
    await sql.rows(INSERT, [
      games.map(({ id }) => id),
      games.map(({ endedAt }) => endedAt),
      games.map(isPublic),
      games.map(({ clubId }) => clubId),
    ]);
}

interface FeedState {
  /** The last position given, or 0. */
  head: number;
  hasUnnumbered: boolean;
}

export async function readFeedState(sql: Sql): Promise<FeedState> {
  // Null sorts last, so both are one step down the index whatever the planner believes of the table.
  const [state] = await sql.rows<FeedState>(
    `SELECT (SELECT coalesce(max(position), 0)::float8 FROM feed_entries) AS head,
       coalesce((SELECT position IS NULL FROM feed_entries ORDER BY position DESC LIMIT 1), false) AS has_unnumbered`,
  );
  return state as FeedState;
}

const NUMBERED_AT_ONCE = 5000;

/** Gives the next positions to committed entries, and says whether that was all of them. Needs a transaction. */
export async function numberFeedEntries(sql: Sql): Promise<boolean> {
  // The lock lasts until the commit, so positions become visible in order.
  await lock(sql, 'feed');
  const numbered = await sql.rows(
    `WITH head AS (
       SELECT position, latest_end FROM feed_entries WHERE position IS NOT NULL ORDER BY position DESC LIMIT 1
     ), next AS MATERIALIZED (
       SELECT id, row_number() OVER (ORDER BY ended_at, id) AS step FROM feed_entries WHERE position IS NULL
       ORDER BY step LIMIT $1
     )
     UPDATE feed_entries SET position = coalesce((SELECT position FROM head), 0) + step,
       latest_end = greatest(ended_at, (SELECT latest_end FROM head))
     FROM next WHERE feed_entries.id = ANY(ARRAY(SELECT id FROM next)) AND feed_entries.id = next.id RETURNING 1`,
    [NUMBERED_AT_ONCE],
  );
  return numbered.length < NUMBERED_AT_ONCE;
}

export async function listFeed(
  sql: Sql,
  { from, backwards, limit }: Slice<number>,
  { since, clubId }: { since?: Date | null; clubId: string | null },
): Promise<NumberedGame[]> {
  const { past, order } = indexDirection(backwards);
  // Where the time is first reached. Only a late commit can lie beyond that and yet have ended earlier.
  const sinceThen = `AND ended_at >= $4 AND position >= (
    SELECT position FROM feed_entries WHERE position IS NOT NULL AND latest_end >= $4 ORDER BY latest_end, position LIMIT 1)`;
  const rows = await sql.rows<GameRow & { place: number }>(
    `SELECT games.*, entry.position::float8 AS place FROM (
       SELECT game_id, position FROM feed_entries WHERE ${clubId ? 'club_id = $3' : '$3::text IS NULL AND is_public'} AND position ${past} $1 ${since ? sinceThen : ''}
       ORDER BY position ${order} LIMIT $2
     ) AS entry JOIN games ON games.id = game_id ORDER BY entry.position ${order}`,
    [from, limit, clubId, ...(since ? [since] : [])],
  );
  const games = await withPlayers(sql, rows.map(stateOf));
  return games.map((entry, index) => ({ ...entry, position: Number(rows[index]?.place) }));
}
