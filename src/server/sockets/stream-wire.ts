import type { ServerResponse } from 'node:http';
import type { Farewell, Wire } from './client';

const COMMENT = ':\n\n';

/** A response of server-sent events. It lasts as long as its connection, which serves nothing after it. */
export class StreamWire implements Wire {
  readonly transport = 'sse';
  readonly closed: Promise<unknown>;

  constructor(
    private readonly response: ServerResponse,
    private readonly lastWords: (farewell: Farewell) => string,
  ) {
    response.setHeader('connection', 'close');
    const { socket } = response.req;
    this.closed = new Promise((resolve) =>
      socket.destroyed ? resolve(null) : socket.once('close', resolve),
    );
  }

  get isOpen(): boolean {
    return !this.response.writableEnded && !this.response.req.socket.destroyed;
  }

  get unreadBytes(): number {
    return this.response.writableLength;
  }

  begin(): void {
    this.response.writeHead(200, {
      'content-type': 'text/event-stream; charset=utf-8',
      // These keep proxies from compressing events or holding them back.
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    this.write(COMMENT);
  }

  write(message: string, onWritten?: () => void): void {
    this.response.write(message, onWritten);
  }

  /** A stream has no way back, so the answer is that the network took the ping. */
  ping(onAnswer: () => void): void {
    if (this.isOpen && this.response.headersSent) this.write(COMMENT, onAnswer);
  }

  close(farewell: Farewell): void {
    // Before that, the request is still to be answered, with a refusal.
    if (this.response.headersSent) this.response.end(this.lastWords(farewell));
  }

  terminate(): void {
    this.response.req.socket.destroy();
  }
}
