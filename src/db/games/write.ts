import { pick, snakeCase } from 'es-toolkit';
import { Game } from '@/entities/game';
import type { GameState } from '@/lib/game/state';
import type { Sql } from '../core/sql';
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
  endedAt: 'timestamptz',
} satisfies Partial<Record<keyof GameRow, string>>;
const FIELDS = Object.keys(CHANGEABLE) as (keyof typeof CHANGEABLE)[];

const COMPARE_AND_SWAP = {
  name: 'save_games',
  text: `
    WITH next AS MATERIALIZED (
      SELECT next.* FROM (
        SELECT * FROM json_to_recordset($1)
          AS next (id text, expected int, ${FIELDS.map((field) => `"${field}" ${CHANGEABLE[field]}`).join(', ')})
        ORDER BY id COLLATE "C"
      ) AS next, LATERAL (SELECT FROM games WHERE games.id = next.id FOR NO KEY UPDATE) AS locked
    )
    UPDATE games SET ${FIELDS.map((field) => `${snakeCase(field)} = next."${field}"`).join(', ')}
    FROM next WHERE games.id = ANY($2) AND games.id = next.id AND games.version = next.expected
    RETURNING games.id`,
};

/** Saves any number of games in one statement. False for each one that someone else changed first. */
export async function saveGames(sql: Sql, revisions: readonly Revision[]): Promise<boolean[]> {
  const rows = revisions.map(({ from, to }) => ({
    id: to.id,
    expected: from.version,
    ...pick(rowOf(to), FIELDS),
  }));
  const saved = await sql.rows<{ id: string }>(COMPARE_AND_SWAP, [
    JSON.stringify(rows),
    rows.map(({ id }) => id),
  ]);
  const savedIds = new Set(saved.map(({ id }) => id));
  return rows.map(({ id }) => savedIds.has(id));
}

export async function insertGames(sql: Sql, games: readonly GameState[]): Promise<void> {
  await sql.orm((manager) => manager.insert(Game, games.map(rowOf)));
}
