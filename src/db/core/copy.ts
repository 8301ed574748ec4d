import { SetupError } from '@/lib/setup-error';
import type { Database } from './database';
import { Outage } from './errors';
import type { Sql } from './sql';

/** Parents before children. Triggers rebuild `tallies`; the other tables describe running nodes. */
export const COPIED_TABLES = [
  'users',
  'accounts',
  'credentials',
  'links',
  'outbox',
  'games',
  'unseen_endings',
  'standings',
  'rivalries',
  'rating_points',
];
const BATCH = 2000;

type Progress = (table: string, copied: number, total: number) => void;

/** Copies everything in one transaction, so the target gets all of it or none. */
export async function copyDatabase(source: Database, target: Database, onProgress: Progress): Promise<void> {
  const copying = source.transaction((from) =>
    target.transaction(async (to) => {
      await to.rows(`LOCK TABLE ${COPIED_TABLES.join()} IN EXCLUSIVE MODE`);
      if ((await to.rows('SELECT FROM users LIMIT 1')).length > 0) {
        throw new SetupError('That database already has users, so nothing was copied. Give an empty one.');
      }
      for (const table of COPIED_TABLES) await copyTable(from, to, table, onProgress);
      await continueSequences(to);
      await to.rows('ANALYZE');
    }),
  );
  await copying.catch((error: Error) => {
    if (error instanceof SetupError) throw error;
    const { message } = error instanceof Outage ? (error.cause as Error) : error;
    throw new SetupError(`The copy failed and was undone (${message}).`);
  });
}

async function copyTable(from: Sql, to: Sql, table: string, onProgress: Progress): Promise<void> {
  const [{ total } = { total: 0 }] = await from.rows<{ total: number }>(
    `SELECT count(*)::int AS total FROM ${table}`,
  );
  // Rows travel as PostgreSQL's own JSON text, so no value passes through a JavaScript type.
  await from.rows(`DECLARE copied CURSOR FOR SELECT row_to_json(${table})::text AS json FROM ${table}`);
  let copied = 0;
  do {
    const rows = await from.rows<{ json: string }>(`FETCH ${BATCH} FROM copied`);
    await to.rows(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
      `[${rows.map(({ json }) => json).join()}]`,
    ]);
    copied += rows.length;
    onProgress(table, copied, total);
  } while (copied < total);
  await from.rows('CLOSE copied');
}

async function continueSequences(sql: Sql): Promise<void> {
  const identities = await sql.rows<{ tableName: string; columnName: string }>(
    `SELECT table_name, column_name FROM information_schema.columns
     WHERE table_schema = current_schema() AND is_identity = 'YES' AND table_name = ANY($1)`,
    [COPIED_TABLES],
  );
  for (const { tableName, columnName } of identities) {
    await sql.rows(`SELECT setval(pg_get_serial_sequence($1, $2), max(${columnName})) FROM ${tableName}`, [
      tableName,
      columnName,
    ]);
  }
}
