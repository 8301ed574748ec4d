// The lock on the data directory is a Unix socket in it. The kernel answers on a socket for exactly as long as its
// process lives, even while that is suspended, so a lock never has to time out.
import { randomBytes, randomInt } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { chmod, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { noop } from 'es-toolkit';
import { SetupError } from '@/lib/setup-error';
import { SECOND } from '@/lib/time';
import { isLackOfSpace } from './disk';

/** The longest socket path on macOS. Node silently truncates a longer one. */
const MAX_PATH_BYTES = 103;
/** The holder may be stopping, so it is waited for. */
const WAIT_MS = 7 * SECOND;

export interface DirectoryLock {
  /** A backup stays connected to the lock for as long as it reads the files. */
  isBeingCopied: () => boolean;
  release: () => Promise<void>;
}

export function isLockName(name: string): boolean {
  return /^lock.*\.socket$/.test(name);
}

/**
 * Each process opens a socket of its own and only then looks for others. So of two that start together, at least
 * one sees the other and backs off.
 */
export async function lockDirectory(directory: string): Promise<DirectoryLock> {
  const deadline = performance.now() + WAIT_MS;
  do {
    const own = join(directory, `lock-${randomBytes(4).toString('hex')}.socket`);
    const lock = await listenAt(own);
    const others = (await socketsIn(directory)).filter((path) => path !== own);
    const holders = await connectToAll(others);
    for (const holder of holders) holder.destroy();
    // An earlier holder may have removed this socket as dead, in the instant before it listened.
    if (holders.length === 0 && existsSync(own)) {
      for (const dead of others) await rm(dead, { force: true });
      return lock;
    }
    await lock.release();
    await sleep(randomInt(50, 400));
  } while (performance.now() < deadline);
  throw new SetupError(
    `The data directory ${directory} is in use by another Roshambo. Stop that one, or set another DATA_DIR.`,
  );
}

/** Makes `isBeingCopied` true for whoever holds the directory, until `copy` has ended. */
export async function whileCopying<T>(directory: string, copy: () => Promise<T>): Promise<T> {
  const holders = await connectToAll(await socketsIn(directory));
  return copy().finally(() => holders.forEach((holder) => holder.destroy()));
}

async function socketsIn(directory: string): Promise<string[]> {
  return (await readdir(directory)).filter(isLockName).map((name) => join(directory, name));
}

async function listenAt(file: string): Promise<DirectoryLock> {
  const connections = new Set<Socket>();
  const server = createServer((connection) => {
    connections.add(connection.unref().resume());
    connection.on('close', () => connections.delete(connection)).on('error', noop);
  }).unref();
  await byShortPath(file, (path) => once(server.listen(path), 'listening')).catch(
    (error: NodeJS.ErrnoException) => {
      if (isLackOfSpace(error)) throw error;
      throw new SetupError(
        `The lock cannot be made in ${dirname(file)} (${error.code}). DATA_DIR must be a folder of this user's, on a local disk that can hold a Unix socket.`,
      );
    },
  );
  await chmod(file, 0o600);
  return {
    isBeingCopied: () => connections.size > 0,
    async release() {
      for (const connection of connections) connection.destroy();
      server.close();
      await rm(file, { force: true });
    },
  };
}

/** Leaves out the sockets whose process has died. */
async function connectToAll(files: string[]): Promise<Socket[]> {
  const sockets = await Promise.all(files.map((file) => byShortPath(file, connectTo)));
  return sockets.filter((socket) => socket !== null);
}

async function connectTo(path: string): Promise<Socket | null> {
  const socket = connect(path).on('error', noop);
  try {
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (['ENOENT', 'ECONNREFUSED', 'ECONNRESET', 'ENOTSOCK'].includes(code)) return null;
    // The holder is suspended, and its queue of connections is full.
    if (code === 'EAGAIN') return socket;
    throw error;
  }
}

async function byShortPath<T>(file: string, use: (path: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(file) <= MAX_PATH_BYTES) return use(file);
  const scratch = await mkdtemp(join(tmpdir(), 'roshambo-'));
  try {
    await symlink(resolve(dirname(file)), join(scratch, 'data'));
    return await use(join(scratch, 'data', basename(file)));
  } finally {
    await rm(scratch, { recursive: true });
  }
}
