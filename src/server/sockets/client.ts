import type { IncomingMessage } from 'node:http';
import type { WebSocket } from 'ws';
import type { Context } from '@/graphql/context';

/** Past this, a subscription waits for the reader, and meanwhile keeps only the latest state. */
const BUSY_BYTES = 64_000;
/** Past this, the client has stopped reading. */
const MAX_UNREAD_BYTES = 4_000_000;

const PING_EVERY_MS = 10_000;

export const CLOSE = { goingAway: 1001, tryAgainLater: 1013, forbidden: 4403, internalError: 4500 };

/** One WebSocket, and what it has under way. */
export class Client {
  /** Set once the socket has been accepted. */
  context: Context | null = null;
  /** When each query or mutation that is still unanswered began, by its id. */
  readonly unanswered = new Map<string, number>();
  /** The cost of each open subscription, by its id. */
  readonly subscriptions = new Map<string, number>();
  private farewell: { code: number; reason: string } | null = null;
  private awaitingPong = false;

  constructor(
    readonly socket: WebSocket,
    readonly request: IncomingMessage,
    readonly ip: string,
  ) {
    socket.on('pong', () => (this.awaitingPong = false));
    // A timer each, so that thousands of pings are spread out and never hold up a move.
    const pulse = setInterval(() => this.checkPulse(), PING_EVERY_MS);
    socket.once('close', () => clearInterval(pulse));
    // The socket closes by itself after a protocol error, with a code that names it.
    socket.on('error', () => undefined);
  }

  get isLeaving(): boolean {
    return this.farewell !== null || this.socket.readyState !== this.socket.OPEN;
  }

  send(message: string): Promise<void> | void {
    const { socket } = this;
    if (socket.readyState !== socket.OPEN) return;
    if (socket.bufferedAmount > MAX_UNREAD_BYTES) return socket.terminate();
    this.gatherWrites();
    if (socket.bufferedAmount < BUSY_BYTES) return socket.send(message);
    return new Promise((resolve) => socket.send(message, () => resolve()));
  }

  /** Takes no more operations, and closes once those under way are answered. */
  dismiss(code: number, reason: string): void {
    this.farewell ??= { code, reason };
    this.closeIfDismissed();
  }

  closeIfDismissed(): void {
    const { farewell } = this;
    // Deferred, so that the last answer goes out first.
    if (farewell && this.unanswered.size === 0)
      setImmediate(() => this.socket.close(farewell.code, farewell.reason));
  }

  /** Ends a socket that did not answer the last ping. */
  private checkPulse(): void {
    if (this.awaitingPong || this.socket.bufferedAmount > MAX_UNREAD_BYTES) return this.socket.terminate();
    this.awaitingPong = true;
    this.socket.ping();
  }

  /** A move's answer, its completion and the update that it causes leave in one system call. */
  private gatherWrites(): void {
    const { socket: stream } = this.request;
    if (stream.writableCorked) return;
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
}
