import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Mutex } from 'es-toolkit';
import type { PoolConfig } from 'pg';
import { claimDirectory } from './directory';
import { PGliteSocket } from './pglite-socket';

export interface Embedded {
  pool: PoolConfig;
  close(): Promise<void>;
}

export function hasEmbeddedData(directory: string): boolean {
  return existsSync(join(directory, 'postgres'));
}

export async function openEmbedded(directory: string): Promise<Embedded> {
  const release = await claimDirectory(directory);
  const { PGlite } = await import('@electric-sql/pglite');
  const files = join(directory, 'postgres');
  if (!hasEmbeddedData(directory)) {
    // Made aside and moved into place, so that an interrupted first start leaves nothing half-built.
    await rm(`${files}.new`, { recursive: true, force: true });
    await (await PGlite.create(`${files}.new`)).close();
    await rename(`${files}.new`, files);
  }
  const pglite = await PGlite.create(files);
  const turn = new Mutex();
  return {
    pool: {
      user: 'postgres',
      ssl: false,
      max: 1,
      idleTimeoutMillis: 0,
      stream: () => new PGliteSocket(pglite, turn),
    },
    async close() {
      await turn.acquire();
      await pglite.close();
      await release();
    },
  };
}
