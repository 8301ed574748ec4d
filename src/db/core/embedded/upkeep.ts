// PGlite has no background processes, so these jobs do their work.
import type { Sql } from '../sql';

/** Half of one of the log's files, so that the two that are kept are enough. */
const CHECKPOINT_AFTER_BYTES = 8 * 2 ** 20;

/** Writes out what the log holds, so that its files can be reused and a restart has little to replay. */
export async function checkpointIfDue(sql: Sql): Promise<void> {
  const due = await sql.rows(
    'SELECT FROM pg_control_checkpoint() WHERE pg_current_wal_insert_lsn() - redo_lsn > $1',
    [CHECKPOINT_AFTER_BYTES],
  );
  if (due.length > 0) await sql.rows('CHECKPOINT');
}

export async function vacuum(sql: Sql): Promise<void> {
  // A table at a time, so that moves get a turn in between.
  const tables = await sql.rows<{ name: string }>(
    `SELECT quote_ident(tablename) AS name FROM pg_tables WHERE schemaname = current_schema()`,
  );
  for (const { name } of tables) await sql.rows(`VACUUM ANALYZE ${name}`);
}
