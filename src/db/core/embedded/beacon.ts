// A Unix socket in the data directory. The kernel answers on it for exactly as long as its process lives, even while
// that is suspended, so there is no process id to be reused and no time to run out.
import { once } from 'node:events';
import { chmod, mkdtemp, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const BEACON = 'lock.socket';
/** On macOS. Linux allows four more, and Node cuts a longer path short without a word. */
const MAX_PATH_BYTES = 103;

export interface Beacon {
  hasCallers(): boolean;
  close(): Promise<void>;
}

/** Replaces any socket that a dead process left. */
export async function raiseBeacon(directory: string): Promise<Beacon> {
  const file = join(directory, BEACON);
  const callers = new Set<Socket>();
  const server = createServer((caller) => {
    callers.add(caller.unref().resume());
    caller.on('close', () => callers.delete(caller)).on('error', () => undefined);
  }).unref();
  await rm(file, { force: true });
  await byShortPath(directory, (path) => once(server.listen(path), 'listening'));
  await chmod(file, 0o600);
  return {
    hasCallers: () => callers.size > 0,
    async close() {
      for (const caller of callers) caller.destroy();
      server.close();
      await rm(file, { force: true });
    },
  };
}

/** Null if no living process holds the directory. */
export function callBeacon(directory: string): Promise<Socket | null> {
  return byShortPath(directory, async (path) => {
    const socket = connect(path).on('error', () => undefined);
    try {
      await once(socket, 'connect');
      return socket;
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (['ENOENT', 'ECONNREFUSED', 'ENOTSOCK'].includes(code)) return null;
      // The holder has slept through so many calls that its queue is full.
      if (code === 'EAGAIN') return socket;
      throw error;
    }
  });
}

async function byShortPath<T>(directory: string, use: (path: string) => Promise<T>): Promise<T> {
  const path = join(directory, BEACON);
  if (Buffer.byteLength(path) <= MAX_PATH_BYTES) return use(path);
  const scratch = await mkdtemp(join(tmpdir(), 'roshambo-'));
  try {
    await symlink(resolve(directory), join(scratch, 'data'));
    return await use(join(scratch, 'data', BEACON));
  } finally {
    await rm(scratch, { recursive: true });
  }
}
