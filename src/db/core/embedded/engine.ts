import { setImmediate as nextTurn } from 'node:timers/promises';
import { Mutex } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { DiskFull, hasRoom } from './disk';
import type { Instance } from './instance';

/** A start holds up the whole thread, so one that failed is not tried again at once. */
const RESTART_PAUSE_MS = 5 * SECOND;

/** Keeps an instance running on the files: it serves one message at a time, and replaces one that has failed. */
export class Engine {
  /** Why it is not running. */
  failure: Error | null = null;
  private restartAt = 0;
  private readonly turn = new Mutex();

  private constructor(
    private readonly files: string,
    private instance: Instance,
  ) {}

  static async start(files: string): Promise<Engine> {
    return new Engine(files, await startInstance(files));
  }

  /** Restarts an instance that has failed. Throws for as long as none can run. */
  ensureRunning(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.failure) return;
      if (performance.now() < this.restartAt) throw this.failure;
      if (this.failure instanceof DiskFull && !(await hasRoom(this.files))) throw this.failure;
      try {
        this.instance = await startInstance(this.files);
        this.failure = null;
      } catch (error) {
        this.restartAt = performance.now() + RESTART_PAUSE_MS;
        throw (this.failure = error as Error);
      }
    });
  }

  exchange(message: Buffer): Promise<Buffer> {
    return this.whileRunning(async () => {
      const reply = await this.instance.exchange(message);
      // PGlite answers without ever yielding, which would starve timers and sockets.
      return nextTurn(reply);
    });
  }

  resetSession(): Promise<void> {
    return this.whileRunning(() => this.instance.resetSession());
  }

  async close(): Promise<void> {
    await this.turn.acquire();
    if (!this.failure) await this.instance.close();
  }

  private whileRunning<T>(work: () => Promise<T>): Promise<T> {
    return this.inTurn(async () => {
      if (this.failure) throw this.failure;
      try {
        return await work();
      } catch (error) {
        throw (this.failure = error as Error);
      }
    });
  }

  private async inTurn<T>(work: () => Promise<T>): Promise<T> {
    await this.turn.acquire();
    try {
      return await work();
    } finally {
      this.turn.release();
    }
  }
}

/** PGlite is large, and is loaded only where it is used. */
async function startInstance(files: string): Promise<Instance> {
  return (await import('./instance')).Instance.start(files);
}
