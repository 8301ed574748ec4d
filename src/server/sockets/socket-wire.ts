import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import type { Farewell, Wire } from './client';

export const CLOSE = { goingAway: 1001, tryAgainLater: 1013, forbidden: 4403, internalError: 4500 };

const FAREWELLS: Record<Farewell, [code: number, reason: string]> = {
  SOCKET_CLOSING: [CLOSE.goingAway, 'The server is stopping. Connect again.'],
  CREDENTIAL_ENDED: [CLOSE.forbidden, 'This session or token has ended.'],
  ACCOUNT_SUSPENDED: [CLOSE.forbidden, 'This account is suspended.'],
};

export class SocketWire implements Wire {
  readonly transport = 'websocket';
  /** With the close code. */
  readonly closed: Promise<number>;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Socket,
  ) {
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    // The socket closes by itself after a protocol error, with a code that names it.
    socket.on('error', () => undefined);
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  get unreadBytes(): number {
    return this.socket.bufferedAmount;
  }

  write(message: string, onWritten?: () => void): void {
    this.gatherWrites();
    this.socket.send(message, onWritten);
  }

  ping(onAnswer: () => void): void {
    this.socket.once('pong', onAnswer).ping();
  }

  close(farewell: Farewell): void {
    this.socket.close(...FAREWELLS[farewell]);
  }

  terminate(): void {
    this.socket.terminate();
  }

  /** A move's answer, its completion and the update that it causes leave in one system call. */
  private gatherWrites(): void {
    const { stream } = this;
    if (stream.writableCorked) return;
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
}
