import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { SetupError } from '@/lib/setup-error';
import { MIGRATIONS } from '../migrations';

/** After `kill -9` the lock stays behind until it has gone unrefreshed for this long. */
const STALE_LOCK_MS = 5000;

/** Takes sole use of a data directory, and gives the function that lets go of it. */
export async function claimDirectory(directory: string): Promise<() => Promise<void>> {
  const formatFile = join(directory, 'format');
  const format = existsSync(formatFile) ? Number(await readFile(formatFile, 'utf8')) : 0;
  // Checked before anything is opened, because PGlite writes as soon as it starts.
  if (format > MIGRATIONS.length) {
    throw new SetupError(
      `${directory} was written by a newer release and is left untouched. Upgrade Roshambo.`,
    );
  }
  const release = await lockDirectory(directory);
  await writeFile(`${formatFile}.new`, `${MIGRATIONS.length}\n`);
  await rename(`${formatFile}.new`, formatFile);
  return release;
}

async function lockDirectory(directory: string): Promise<() => Promise<void>> {
  try {
    await mkdir(directory, { recursive: true });
    return await lock(directory, {
      lockfilePath: join(directory, 'lock'),
      stale: STALE_LOCK_MS,
      update: 1000,
      retries: { retries: 28, factor: 1, minTimeout: 250 },
    });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new SetupError(
      code === 'ELOCKED'
        ? `The data directory ${directory} is in use by another Roshambo. Stop that one, or set another DATA_DIR.`
        : `The data directory ${directory} cannot be used (${message}). Check DATA_DIR.`,
    );
  }
}
