import { pick, snakeCase } from 'es-toolkit';
import { Game } from '@/entities/game';
import type { GameState } from '@/lib/game/state';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';
import { UNFINISHED } from './read';
import { type GameRow, rowOf } from './row';

export interface Revision {
  from: GameState;
  to: GameState;
}

/** The fields that can change once a game exists, with their SQL types. */
const CHANGEABLE = {
  version: 'int',
  status: 'text',
  guestId: 'int',
  guestSeated: 'boolean',
  accepted: 'boolean',
  groupNames: 'text[]',
  fixture: 'jsonb',
  moves: 'text[]',
  readyUntil: 'timestamptz[]',
  owingSince: 'timestamptz[]',
  roundEndsAt: 'timestamptz',
  expiresAt: 'timestamptz',
  rematchId: 'text',
  winnerSeat: 'smallint',
  endReason: 'text',
  cancelledBy: 'smallint',
  ratingChanges: 'int[]',
  voided: 'boolean',
  endedAt: 'timestamptz',
} satisfies Partial<Record<keyof GameRow, string>>;
const FIELDS = Object.keys(CHANGEABLE) as (keyof typeof CHANGEABLE)[];

const NEXT = `next (id text, expected int, ${FIELDS.map((field) => `"${field}" ${CHANGEABLE[field]}`).join()})`;
const UPDATE = `UPDATE games SET ${FIELDS.map((field) => `${snakeCase(field)} = next."${field}"`).join()}`;

// One game has no order of locks to keep, so PostgreSQL plans this once, where it plans the other every time.
const SAVE_ONE = {
  name: 'save_game',
  text: `${UPDATE} FROM json_to_record($1) AS ${NEXT} WHERE games.id = $2 AND games.version = expected RETURNING games.id`,
};
const SAVE_MANY = {
  name: 'save_games',
  text: `
    WITH next AS MATERIALIZED (
      SELECT next.* FROM (SELECT * FROM json_to_recordset($1) AS ${NEXT} ORDER BY id COLLATE "C") AS next,
        LATERAL (SELECT FROM games WHERE games.id = next.id FOR NO KEY UPDATE) AS locked
    )
    ${UPDATE} FROM next WHERE games.id = ANY($2) AND games.id = next.id AND games.version = expected
    RETURNING games.id`,
};

/** Saves any number of games in one statement. False for each one that someone else changed first. */
export async function saveGames(sql: Sql, revisions: readonly Revision[]): Promise<boolean[]> {
  if (revisions.length === 0) return [];
  const records = revisions.map(({ from, to }) =>
    Object.assign(pick(rowOf(to), FIELDS), { id: to.id, expected: from.version }),
  );
  const ids = revisions.map(({ to }) => to.id);
  const saved = await (ids.length === 1
    ? sql.rows<{ id: string }>(SAVE_ONE, [JSON.stringify(records[0]), ids[0]])
    : sql.rows<{ id: string }>(SAVE_MANY, [JSON.stringify(records), ids]));
  const savedIds = new Set(saved.map(({ id }) => id));
  return ids.map((id) => savedIds.has(id));
}

export async function insertGames(sql: Sql, games: readonly GameState[]): Promise<void> {
  await repo(sql, Game).insert(games.map(rowOf));
}

/** For games that have ended, whose version stays as it is. Without a club, it covers all of the user's games. */
export async function saveGroupName(
  sql: Sql,
  userId: number,
  name: string | null,
  clubId?: string,
): Promise<void> {
  await sql.rows(
    `UPDATE games SET group_names[CASE WHEN host_id = $1 THEN 1 ELSE 2 END] = $2 WHERE id = ANY(ARRAY(
       SELECT id FROM games WHERE (host_id = $1 OR guest_id = $1) AND NOT ${UNFINISHED}
         AND (club_id = $3 OR ($3 IS NULL AND group_names <> '{NULL,NULL}'))
       ORDER BY id FOR NO KEY UPDATE))`,
    [userId, name, clubId ?? null],
  );
}
