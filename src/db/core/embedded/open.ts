import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { PoolConfig } from 'pg';
import { MIGRATIONS } from '../migrations';
import { createFiles, FILES, hasEmbeddedData, readFormat, unusableDirectory, writeFormat } from './directory';
import { Engine } from './engine';
import { type DirectoryLock, lockDirectory } from './lock';
import { PGliteSocket } from './pglite-socket';

export interface Embedded extends Pick<DirectoryLock, 'isBeingCopied'> {
  pool: PoolConfig;
  /** Why it is not running, if it is not. */
  failure: () => Error | null;
  close: () => Promise<void>;
}

export async function openEmbedded(
  directory: string,
  warn: (message: string) => void = console.warn,
): Promise<Embedded> {
  let lock: DirectoryLock | undefined;
  try {
    // Checked before anything is opened, because PGlite writes as soon as it starts.
    const format = await readFormat(directory);
    await mkdir(directory, { recursive: true });
    lock = await lockDirectory(directory, warn);
    if (format !== MIGRATIONS.length) await writeFormat(directory, MIGRATIONS.length);
    if (!hasEmbeddedData(directory)) {
      await createFiles(directory, async (draft) => (await Engine.start(draft)).close());
    }
    return serve(await Engine.start(join(directory, FILES)), lock);
  } catch (error) {
    await lock?.release();
    throw unusableDirectory(directory, error);
  }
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
