// All that reaches into PGlite's insides is here. Its version is pinned.
import { fsyncSync } from 'node:fs';
import { dirname } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { attempt } from 'es-toolkit';
import { DiskFull, isLackOfSpace, OTHERS } from './disk';

interface Stream {
  /** The real file descriptor. */
  nfd?: number;
}

interface Runtime {
  FS: { streams: (Stream | null)[]; close(stream: Stream): void };
  NODEFS: {
    tryFSOperation: <T>(operation: () => T) => T;
    node_ops: {
      mknod: (parent: unknown, name: string, mode: number, device: number) => unknown;
      setattr: (node: unknown, attributes: { mode?: number }) => void;
    };
    stream_ops: {
      write: (stream: Stream, bytes: Int8Array, offset: number, length: number, position: number) => number;
      fsync?: (stream: Required<Stream>) => number;
    };
  };
  _PostgresMainLoopOnce: () => void;
  stackRestore: (pointer: number) => void;
}

/** The status with which PGlite leaves a statement that has met an ordinary SQL error. */
const SQL_ERROR = 100;

const SETTINGS = [
  // PGlite's fdatasync does nothing.
  'wal_sync_method=fsync',
  // A checkpoint keeps two files of the log for reuse, and removes the rest.
  'min_wal_size=32MB',
  'max_wal_size=32MB',
  // All of this stays in memory, and the operating system caches the files anyway.
  'shared_buffers=16MB',
];

/** PGlite, from its start until it is closed or fails. Unlike a plain one it flushes, and says when it has failed. */
export class Instance {
  private pglite!: PGlite;
  private runtime: Runtime | undefined;
  private outOfSpace = false;
  private fatalMessage: string | undefined;

  private constructor(private readonly files: string) {}

  /** Recovers a database that was not closed. */
  static async start(files: string): Promise<Instance> {
    const instance = new Instance(files);
    await instance.orAbandon(() => instance.boot());
    return instance;
  }

  /** Exchanges messages of PostgreSQL's protocol. After it has thrown, the instance is of no more use. */
  async exchange(message: Buffer): Promise<Buffer> {
    const reply: Buffer[] = [];
    // Not execProtocolRaw, which also parses every reply and keeps it for good.
    await this.orAbandon(() =>
      this.pglite.execProtocolRawStream(message, { onRawData: (bytes) => reply.push(Buffer.from(bytes)) }),
    );
    return Buffer.concat(reply);
  }

  /** PGlite has one session for all its clients, so each must leave it clean for the next. */
  async resetSession(): Promise<void> {
    await this.orAbandon(() => this.pglite.exec('ROLLBACK; DEALLOCATE ALL'));
  }

  close(): Promise<void> {
    return this.pglite.close();
  }

  private async boot(): Promise<void> {
    this.pglite = await PGlite.create({
      fs: new NodeFS(this.files),
      startParams: [
        ...PGlite.defaultStartParams.filter((flag) => flag !== '-F'),
        ...SETTINGS.flatMap((setting) => ['-c', setting]),
      ],
      onStderr: (line) => {
        this.fatalMessage = /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1] ?? this.fatalMessage;
        return true;
      },
      extensions: {
        roshambo: {
          name: 'roshambo',
          setup: (_, options: { preRun: unknown[] }) => {
            const patch = (runtime: Runtime): void => {
              this.runtime = runtime;
              this.patchWrites(runtime);
              keepFilesPrivate(runtime);
            };
            return Promise.resolve({ emscriptenOpts: { ...options, preRun: [...options.preRun, patch] } });
          },
        },
      },
    });
    stopAtCrash(this.runtime as Runtime);
  }

  /** Adds fsync, and notices a lack of space wherever PostgreSQL meets it. */
  private patchWrites({ NODEFS }: Runtime): void {
    const { tryFSOperation, stream_ops: operations } = NODEFS;
    const { write } = operations;
    NODEFS.tryFSOperation = (operation) =>
      tryFSOperation(() => {
        try {
          return operation();
        } catch (error) {
          if (!isLackOfSpace(error)) throw error;
          this.outOfSpace = true;
          throw Object.assign(error as Error, { code: 'ENOSPC' });
        }
      });
    operations.write = (stream, bytes, offset, length, position) => {
      const written = write(stream, bytes, offset, length, position);
      if (written < length) this.outOfSpace = true;
      return written;
    };
    operations.fsync = ({ nfd }) => {
      NODEFS.tryFSOperation(() => fsyncSync(nfd));
      return 0;
    };
  }

  private async orAbandon(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.abandon(error as Error);
    }
    if (this.outOfSpace) this.abandon();
  }

  /** Leaves the files as a crash would, for the next instance to recover. */
  private abandon(cause?: Error): never {
    const { FS } = this.runtime ?? {};
    for (const stream of FS?.streams ?? []) if (stream?.nfd) attempt(() => FS?.close(stream));
    throw this.outOfSpace
      ? new DiskFull(dirname(this.files))
      : new Error(this.fatalMessage ?? cause?.message);
  }
}

/** PGlite ignores the umask, and would let every user of the machine write to its files. */
function keepFilesPrivate({ NODEFS: { node_ops: operations } }: Runtime): void {
  const { mknod, setattr } = operations;
  operations.mknod = (parent, name, mode, device) => mknod(parent, name, mode & ~OTHERS, device);
  operations.setattr = (node, attributes) =>
    setattr(node, attributes.mode ? { ...attributes, mode: attributes.mode & ~OTHERS } : attributes);
}

/**
 * PGlite swallows whatever PostgreSQL throws and calls it again, so a crash would spin for ever. The only way out of
 * that loop is the `stackRestore` that its handler calls first.
 */
function stopAtCrash(runtime: Runtime): void {
  const { _PostgresMainLoopOnce: step, stackRestore } = runtime;
  let crash: Error | undefined;
  runtime._PostgresMainLoopOnce = () => {
    try {
      step();
    } catch (error) {
      if ((error as { status?: number }).status !== SQL_ERROR) crash = error as Error;
      throw error;
    }
  };
  runtime.stackRestore = (pointer) => {
    if (crash) throw crash;
    stackRestore(pointer);
  };
}
