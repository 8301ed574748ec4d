import type { Context } from '@/graphql/context';

/** Past this, a subscription waits for the reader, and meanwhile keeps only the latest state. */
const BUSY_BYTES = 64_000;
/** Past this, the client has stopped reading. */
const MAX_UNREAD_BYTES = 4_000_000;

const PING_EVERY_MS = 10_000;

/** Why the server sends a client away. */
export type Farewell = 'SOCKET_CLOSING' | 'CREDENTIAL_ENDED' | 'ACCOUNT_SUSPENDED';

/** The way to one client: a WebSocket or an event stream. */
export interface Wire {
  readonly transport: 'websocket' | 'sse';
  readonly closed: Promise<unknown>;
  readonly isOpen: boolean;
  readonly unreadBytes: number;
  write(message: string, onWritten?: () => void): void;
  ping(onAnswer: () => void): void;
  close(farewell: Farewell): void;
  terminate(): void;
}

/** One lasting connection, and what it has under way. */
export class Client {
  /** Set once the client has been accepted. */
  context: Context | null = null;
  /** When each query or mutation that is still unanswered began, by its id. */
  readonly unanswered = new Map<string, number>();
  /** The cost of each open subscription, by its id. */
  readonly subscriptions = new Map<string, number>();
  private farewell: Farewell | null = null;
  private awaitingPong = false;

  constructor(
    readonly wire: Wire,
    readonly ip: string,
  ) {
    // A timer each, so that thousands of pings are spread out and never hold up a move.
    const pulse = setInterval(() => this.checkPulse(), PING_EVERY_MS);
    void wire.closed.then(() => clearInterval(pulse));
  }

  get isLeaving(): boolean {
    return this.farewell !== null || !this.wire.isOpen;
  }

  /** Gives a promise when the reader is behind. The sender must wait for it. */
  send(message: string): Promise<void> | void {
    const { wire } = this;
    if (!wire.isOpen) return;
    if (wire.unreadBytes > MAX_UNREAD_BYTES) return wire.terminate();
    if (wire.unreadBytes < BUSY_BYTES) return wire.write(message);
    return new Promise((resolve) => wire.write(message, () => resolve()));
  }

  /** Takes no more operations, and closes once those under way are answered. */
  dismiss(farewell: Farewell): void {
    this.farewell ??= farewell;
    this.closeIfDismissed();
  }

  closeIfDismissed(): void {
    const { farewell, wire } = this;
    // Deferred, so that the last answer goes out first.
    if (farewell && this.unanswered.size === 0) setImmediate(() => wire.isOpen && wire.close(farewell));
  }

  /** Ends a connection that did not answer the last ping. */
  private checkPulse(): void {
    if (this.awaitingPong || this.wire.unreadBytes > MAX_UNREAD_BYTES) return this.wire.terminate();
    this.awaitingPong = true;
    this.wire.ping(() => (this.awaitingPong = false));
  }
}
