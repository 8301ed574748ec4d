import { sortBy } from 'es-toolkit';
import type { EntityMetadata } from 'typeorm';
import { SetupError } from '@/lib/setup-error';
import type { Database } from './database';
import { Outage } from './errors';
import type { Sql } from './sql';

const BATCH = 2000;

type Progress = (table: string, copied: number, total: number) => void;

/** The migration gives every database its own house players. */
const REAL_USERS = `users WHERE kind <> 'HOUSE'`;

function depthOf(entity: EntityMetadata): number {
  const parents = entity.foreignKeys
    .map((key) => key.referencedEntityMetadata)
    .filter((parent) => parent !== entity);
  return 1 + Math.max(0, ...parents.map(depthOf));
}

/** The tables that have an entity, parents first. Triggers rebuild `tallies`; the other tables describe running nodes. */
export async function copiedTables(sql: Sql): Promise<string[]> {
  const entities = await sql.orm((manager) => Promise.resolve(manager.dataSource.entityMetadatas));
  return sortBy(entities, [depthOf]).map(({ tableName }) => tableName);
}

/** Copies everything in one transaction, so the target gets all of it or none. */
export async function copyDatabase(source: Database, target: Database, onProgress: Progress): Promise<void> {
  const tables = await copiedTables(source);
  const copying = source.transaction((from) =>
    target.transaction(async (to) => {
      await to.rows(`LOCK TABLE ${tables.join()} IN EXCLUSIVE MODE`);
      if ((await to.rows(`SELECT FROM ${REAL_USERS} LIMIT 1`)).length > 0) {
        throw new SetupError('That database already has users, so nothing was copied. Give an empty one.');
      }
      for (const table of tables) await copyTable(from, to, table, onProgress);
      await continueSequences(to, tables);
      await to.rows('ANALYZE');
    }),
  );
  await copying.catch((error: Error) => {
    if (error instanceof SetupError) throw error;
    const { message } = error instanceof Outage ? error.cause : error;
    throw new SetupError(`The copy failed and was undone (${message}).`);
  });
}

async function copyTable(from: Sql, to: Sql, table: string, onProgress: Progress): Promise<void> {
  const wanted = table === 'users' ? REAL_USERS : table;
  const [{ total } = { total: 0 }] = await from.rows<{ total: number }>(
    `SELECT count(*)::int AS total FROM ${wanted}`,
  );
  // Rows travel as PostgreSQL's own JSON text, so no value passes through a JavaScript type.
  await from.rows(`DECLARE copied CURSOR FOR SELECT row_to_json(${table})::text AS json FROM ${wanted}`);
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

async function continueSequences(sql: Sql, tables: string[]): Promise<void> {
  const identities = await sql.rows<{ tableName: string; columnName: string }>(
    `SELECT table_name, column_name FROM information_schema.columns
     WHERE table_schema = current_schema() AND is_identity = 'YES' AND table_name = ANY($1)`,
    [tables],
  );
  for (const { tableName, columnName } of identities) {
    await sql.rows(
      `SELECT setval(pg_get_serial_sequence($1, $2), max(${columnName})) FROM ${tableName} WHERE ${columnName} > 0`,
      [tableName, columnName],
    );
  }
}
