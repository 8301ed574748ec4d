import type { PoolConfig } from 'pg';
import { SetupError } from '@/lib/setup-error';
import { type Clock, SECOND } from '@/lib/time';
import type { Timeouts } from './connection';
import { openDataSource } from './data-source';
import { Database } from './database';
import { type Embedded, openEmbedded } from './embedded/open';
import type { Outage } from './errors';
import { migrate } from './migrate';
import { reachServer, unusableServer } from './postgres';

export type Storage = { url: string } | { directory: string };

export interface OpenDatabase {
  database: Database;
  embedded: Embedded | null;
  close(): Promise<void>;
}

interface Options {
  clock: Clock;
  onAvailability?: (outage: Outage | null) => void;
  /** For long jobs that nobody is waiting on. */
  noTimeouts?: boolean;
}

const TIMEOUTS: Timeouts = { answerMs: 4 * SECOND, idleInTransactionMs: 15 * SECOND };

/** Connects and migrates. */
export function openDatabase(storage: Storage, options: Options): Promise<OpenDatabase> {
  return 'url' in storage ? openServer(storage.url, options) : openDirectory(storage.directory, options);
}

async function openServer(url: string, options: Options): Promise<OpenDatabase> {
  try {
    const pool = await reachServer(url);
    return { ...(await connect(pool, options.noTimeouts ? null : TIMEOUTS, options)), embedded: null };
  } catch (error) {
    throw error instanceof SetupError ? error : unusableServer(url, error as Error);
  }
}

async function openDirectory(directory: string, options: Options): Promise<OpenDatabase> {
  const embedded = await openEmbedded(directory);
  try {
    const { database, close } = await connect(embedded.pool, null, options);
    return { database, embedded, close: () => close().then(embedded.close) };
  } catch (error) {
    const cause = embedded.failure() ?? error;
    await embedded.close();
    throw cause;
  }
}

async function connect(
  pool: PoolConfig,
  timeouts: Timeouts | null,
  { clock, onAvailability = () => undefined }: Options,
): Promise<{ database: Database; close: () => Promise<void> }> {
  await migrate(pool);
  const dataSource = await openDataSource(pool);
  return {
    database: new Database(dataSource, timeouts, clock, onAvailability),
    close: () => dataSource.destroy(),
  };
}
