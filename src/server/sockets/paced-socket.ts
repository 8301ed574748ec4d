import { Semaphore } from 'es-toolkit';
import { WebSocket } from 'ws';

const CLOSES_A_TURN = 25;

const closing = new Semaphore(CLOSES_A_TURN);

/** When thousands close at once, only a few are answered in each turn of the event loop, so that moves get in between. */
export class PacedSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    void closing.acquire().then(() => {
      setImmediate(() => closing.release());
      super.close(code, reason);
    });
  }
}
