import { chmodSync, readdirSync, statSync } from 'node:fs';
import { open, readdir, statfs } from 'node:fs/promises';
import { constants } from 'node:os';
import { join } from 'node:path';
import { SetupError } from '@/lib/setup-error';

/** PostgreSQL's log grows by 16 MiB at a time. */
const ROOM_NEEDED_MB = 18;

/** The permission bits of the group and of everyone else. */
export const OTHERS = 0o077;

export class DiskFull extends SetupError {
  constructor(directory: string) {
    super(`There is no space left on the disk that holds ${directory}. Free at least ${ROOM_NEEDED_MB} MB.`);
  }
}

export function isLackOfSpace(error: unknown): boolean {
  const { code, errno } = error as NodeJS.ErrnoException;
  // Node has no name for an exceeded quota.
  return code === 'ENOSPC' || errno === -constants.errno.EDQUOT;
}

export async function hasRoom(directory: string): Promise<boolean> {
  const { bavail, bsize } = await statfs(directory);
  return bavail * bsize >= ROOM_NEEDED_MB * 1e6;
}

/** Leaves a file, or a folder and all that is in it, to its owner alone. */
export function makePrivate(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return;
  if (stats.mode & OTHERS) chmodSync(path, stats.mode & ~OTHERS);
  if (stats.isDirectory()) for (const name of readdirSync(path)) makePrivate(join(path, name));
}

/** Puts a file, or a folder's list of names, on the disk itself. */
export async function flush(path: string): Promise<void> {
  const handle = await open(path);
  await handle
    .sync()
    .catch((error: NodeJS.ErrnoException) => {
      // Some file systems flush files but not folders.
      if (error.code !== 'EINVAL') throw error;
    })
    .finally(() => handle.close());
}

export async function flushTree(directory: string): Promise<void> {
  for (const name of await readdir(directory, { recursive: true })) await flush(join(directory, name));
  await flush(directory);
}
