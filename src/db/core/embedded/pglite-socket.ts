import { Duplex } from 'node:stream';
import type { Engine } from './engine';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for the TCP socket of a `pg` client, so that the ordinary driver talks to PGlite. */
export class PGliteSocket extends Duplex {
  constructor(private readonly engine: Engine) {
    super();
  }

  connect(): this {
    this.engine.ensureRunning().then(
      () => this.emit('connect'),
      (error: Error) => this.destroy(error),
    );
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
    this.engine.exchange(message).then((reply) => {
      this.push(reply);
      done();
    }, done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    // An engine that has failed has no session left to reset.
    const finish = (): void => done(error);
    this.engine.resetSession().then(finish, finish);
  }
}
