import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { SetupError } from '@/lib/setup-error';
import { SECOND } from '@/lib/time';
import { callBeacon, raiseBeacon } from './beacon';
import { isLackOfSpace } from './disk';

const LOCK = 'lock';
/** After `kill -9` the lock stays behind until it has gone unrefreshed for this long. */
const STALE_MS = 5 * SECOND;
const RETRY_MS = 250;
const ATTEMPTS = 30;

export interface DirectoryLock {
  /** A backup stays on the line to the holder for as long as it reads the files. */
  isBeingCopied: () => boolean;
  release: () => Promise<void>;
}

/**
 * Takes sole use of a directory. The lock file decides between processes that start together, and is all that
 * release 1.0 or another machine can see. The beacon keeps it from being taken from a holder that only sleeps.
 */
export async function lockDirectory(
  directory: string,
  warn: (message: string) => void,
): Promise<DirectoryLock> {
  const unlock = await waitForLock(directory);
  const beacon = await raiseBeacon(directory).catch(async (error: NodeJS.ErrnoException) => {
    if (isLackOfSpace(error)) {
      await unlock();
      throw error;
    }
    warn(
      `${directory} cannot hold a socket (${error.code}), so a second server could open it while this one is suspended. A DATA_DIR on a local disk is safer.`,
    );
  });
  return {
    isBeingCopied: () => beacon?.hasCallers() ?? false,
    async release() {
      await beacon?.close();
      await unlock();
    },
  };
}

async function waitForLock(directory: string): Promise<() => Promise<void>> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
    const holder = await callBeacon(directory);
    holder?.destroy();
    const unlock = holder ? null : await tryLock(directory);
    if (unlock) return unlock;
    // Even a living holder is waited for, as it may be stopping.
    await sleep(RETRY_MS);
  }
  throw new SetupError(
    `The data directory ${directory} is in use by another Roshambo. Stop that one, or set another DATA_DIR.`,
  );
}

function tryLock(directory: string): Promise<(() => Promise<void>) | null> {
  return lock(directory, {
    lockfilePath: join(directory, LOCK),
    realpath: false,
    stale: STALE_MS,
    update: SECOND,
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ELOCKED') return null;
    throw error;
  });
}
