import type { PoolConfig } from 'pg';
import { SetupError } from '@/lib/setup-error';
import { type Clock, SECOND } from '@/lib/time';
import { openDataSource } from './data-source';
import { Database } from './database';
import { openEmbedded } from './embedded/open';
import type { Outage } from './errors';
import { migrate } from './migrate';

export type Storage = { url: string } | { directory: string };

export interface OpenDatabase {
  database: Database;
  close(): Promise<void>;
}

interface Options {
  clock: Clock;
  onAvailability?: (outage: Outage | null) => void;
  /** For long jobs that nobody is waiting on. */
  patient?: boolean;
}

/** So that callers hear of an outage within seconds, and a frozen node soon lets go of its locks. */
const TIMEOUTS: PoolConfig = { query_timeout: 4 * SECOND, idle_in_transaction_session_timeout: 15 * SECOND };

/** Connects and migrates. */
export async function openDatabase(storage: Storage, options: Options): Promise<OpenDatabase> {
  const embedded = 'directory' in storage ? await openEmbedded(storage.directory) : null;
  const pool = embedded?.pool ?? serverPool(storage);
  try {
    await migrate(pool);
    const dataSource = await openDataSource(embedded || options.patient ? pool : { ...pool, ...TIMEOUTS });
    return {
      database: new Database(dataSource, options.clock, options.onAvailability ?? (() => undefined)),
      async close() {
        await dataSource.destroy();
        await embedded?.close();
      },
    };
  } catch (error) {
    await embedded?.close();
    throw error instanceof SetupError || !('url' in storage) ? error : unusable(storage.url, error as Error);
  }
}

function serverPool(storage: Storage): PoolConfig {
  return {
    connectionString: 'url' in storage ? storage.url : undefined,
    application_name: 'roshambo',
    max: 10,
    connectionTimeoutMillis: 3 * SECOND,
  };
}

function unusable(url: string, { message, code }: NodeJS.ErrnoException): SetupError {
  const { host, pathname } = new URL(url);
  return new SetupError(
    `Cannot use the database at ${host}${pathname} (${message || code}). Check DATABASE_URL.`,
  );
}
