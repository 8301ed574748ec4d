import type { PoolConfig } from 'pg';
import { MigrationExecutor } from 'typeorm';
import { SetupError } from '@/lib/setup-error';
import { openDataSource } from './data-source';
import { LOCKS } from './locks';
import { MIGRATIONS } from './migrations';

/** Brings the schema up to date, on a connection of its own that no query timeout cuts short. */
export async function migrate(pool: PoolConfig): Promise<void> {
  const dataSource = await openDataSource(pool);
  const runner = dataSource.createQueryRunner();
  try {
    await runner.startTransaction();
    // Nodes that start together wait here, then find nothing left to do.
    await runner.query('SELECT pg_advisory_xact_lock($1, 0)', [LOCKS.migration]);
    const executor = new MigrationExecutor(dataSource, runner);
    const applied = await executor.getExecutedMigrations();
    const known = MIGRATIONS.map((Migration) => new Migration().name as string);
    const unknown = applied.find(({ name }) => !known.includes(name));
    if (unknown) {
      throw new SetupError(
        `The database was written by a newer release (migration ${unknown.name}) and is left untouched. Upgrade Roshambo.`,
      );
    }
    await executor.executePendingMigrations();
    await runner.commitTransaction();
  } finally {
    await dataSource.destroy();
  }
}
