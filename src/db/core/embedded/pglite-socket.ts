import { Duplex } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import type { Mutex } from 'es-toolkit';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for the TCP socket of a `pg` client, so that the ordinary driver talks to PGlite. */
export class PGliteSocket extends Duplex {
  constructor(
    private readonly pglite: PGlite,
    private readonly turn: Mutex,
  ) {
    super();
  }

  connect(): this {
    process.nextTick(() => this.emit('connect'));
    return this;
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}
  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const message = Buffer.concat(writes.map(({ chunk }) => chunk));
    // Terminate would end PGlite's only session.
    if (message[0] === TERMINATE) return done();
    this.inTurn(async () => {
      const reply = Buffer.from(await this.pglite.execProtocolRaw(message));
      // PGlite answers without ever yielding, which would starve timers and sockets.
      await nextTurn();
      this.push(reply);
    }).then(() => done(), done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  /** The session outlives this client, so leave it as a new client expects to find it. */
  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.inTurn(() => this.pglite.exec('ROLLBACK; DEALLOCATE ALL')).then(() => done(error), done);
  }

  private async inTurn(work: () => Promise<unknown>): Promise<void> {
    await this.turn.acquire();
    try {
      await work();
    } finally {
      this.turn.release();
    }
  }
}
