import { mkdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { PoolConfig } from 'pg';
import { SetupError } from '@/lib/setup-error';
import { MIGRATIONS } from '../migrations';
import { createFiles, FILES, hasEmbeddedData, keepToOwner, readFormat, writeFormat } from './directory';
import { DiskFull, isLackOfSpace } from './disk';
import { Engine } from './engine';
import { type DirectoryLock, lockDirectory } from './lock';
import { PGliteSocket } from './pglite-socket';

export interface Embedded extends Pick<DirectoryLock, 'isBeingCopied'> {
  pool: PoolConfig;
  /** Why it is not running, if it is not. */
  failure: () => Error | null;
  close: () => Promise<void>;
}

export async function openEmbedded(directory: string): Promise<Embedded> {
  let lock: DirectoryLock | undefined;
  try {
    // Checked before anything is opened, because PGlite writes as soon as it starts.
    const format = await readFormat(directory);
    await mkdir(directory, { recursive: true });
    lock = await lockDirectory(directory);
    if (format !== MIGRATIONS.length) await writeFormat(directory, MIGRATIONS.length);
    await keepToOwner(directory);
    if (!hasEmbeddedData(directory)) await createFiles(directory, unpackEmptyDatabase);
    return serve(await Engine.start(join(directory, FILES)), lock);
  } catch (error) {
    await lock?.release();
    if (error instanceof SetupError) throw error;
    if (isLackOfSpace(error)) throw new DiskFull(directory);
    const { message } = error as Error;
    throw new SetupError(`The data directory ${directory} cannot be used (${message}). Check DATA_DIR.`);
  }
}

/** The build makes this archive, because creating a database needs more memory than a small host has. */
async function unpackEmptyDatabase(into: string): Promise<void> {
  const file = createRequire(import.meta.url).resolve('#empty-database');
  (await import('tar')).extract({ file, cwd: into, strict: true, sync: true, preserveOwner: false });
}

function serve(engine: Engine, { isBeingCopied, release }: DirectoryLock): Embedded {
  return {
    pool: {
      user: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
      stream: () => new PGliteSocket(engine),
    },
    isBeingCopied,
    failure: () => engine.failure,
    close: () => engine.close().then(release),
  };
}
