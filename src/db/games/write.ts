import { memoize, snakeCase } from 'es-toolkit';
import { Game } from '@/entities/game';
import type { GameState } from '@/lib/game/state';
import type { Sql, Statement } from '../core/sql';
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
type Field = keyof typeof CHANGEABLE;
const FIELDS = Object.keys(CHANGEABLE) as Field[];

/** Two statements for each set of fields that change together, of which there are few. */
const swapsFor = memoize(
  (fields: Field[]): Record<'one' | 'many', Statement> => {
    const name = fields.map((field) => FIELDS.indexOf(field)).join('_');
    const next = `next (id text, expected int, ${fields.map((field) => `"${field}" ${CHANGEABLE[field]}`).join(', ')})`;
    const update = `UPDATE games SET ${fields.map((field) => `${snakeCase(field)} = next."${field}"`).join(', ')}`;
    return {
      // It has no order of locks to keep, and PostgreSQL plans it once where it plans the other every time.
      one: {
        name: `save_game_${name}`,
        text: `${update} FROM json_to_record($1) AS ${next}
          WHERE games.id = $2 AND games.version = next.expected RETURNING games.id`,
      },
      many: {
        name: `save_games_${name}`,
        text: `
          WITH next AS MATERIALIZED (
            SELECT next.* FROM (SELECT * FROM json_to_recordset($1) AS ${next} ORDER BY id COLLATE "C") AS next,
              LATERAL (SELECT FROM games WHERE games.id = next.id FOR NO KEY UPDATE) AS locked
          )
          ${update} FROM next WHERE games.id = ANY($2) AND games.id = next.id AND games.version = next.expected
          RETURNING games.id`,
      },
    };
  },
  { getCacheKey: String },
);

/** Saves any number of games in one statement. False for each one that someone else changed first. */
export async function saveGames(sql: Sql, revisions: readonly Revision[]): Promise<boolean[]> {
  if (revisions.length === 0) return [];
  const rows = revisions.map(({ from, to }) => ({ from: rowOf(from), to: rowOf(to) }));
  const fields = FIELDS.filter(
    (field) => field === 'version' || rows.some(({ from, to }) => from[field] !== to[field]),
  );
  const records = rows.map(({ from, to }) => {
    const record: Record<string, unknown> = { id: to.id, expected: from.version };
    for (const field of fields) record[field] = to[field];
    return record;
  });
  const ids = revisions.map(({ to }) => to.id);
  const { one, many } = swapsFor(fields);
  const saved = await (ids.length === 1
    ? sql.rows<{ id: string }>(one, [JSON.stringify(records[0]), ids[0]])
    : sql.rows<{ id: string }>(many, [JSON.stringify(records), ids]));
  const savedIds = new Set(saved.map(({ id }) => id));
  return ids.map((id) => savedIds.has(id));
}

export async function insertGames(sql: Sql, games: readonly GameState[]): Promise<void> {
  await sql.orm((manager) => manager.insert(Game, games.map(rowOf)));
}
