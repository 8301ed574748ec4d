import type { Context } from '@/graphql/context';
import type { Refusal } from '@/lib/refusal';

/** Past this, a subscription waits for the reader, and meanwhile keeps only the latest state. */
const BUSY_BYTES = 64_000;
/** Past this, the client has stopped reading. */
const MAX_UNREAD_BYTES = 4_000_000;

const PING_EVERY_MS = 10_000;

/** A WebSocket or an event stream. */
export interface Connection {
  readonly transport: 'websocket' | 'sse';
  readonly closed: Promise<unknown>;
  readonly isOpen: boolean;
  readonly unreadBytes: number;
  write(message: string, onWritten?: () => void): void;
  ping(onAnswer: () => void): void;
  close(cause: Refusal): void;
  terminate(): void;
}

/** One connection and its open operations. */
export class Client {
  /** Set once the client has been accepted. */
  context: Context | null = null;
  /** When each query or mutation that is still unanswered began, by its id. */
  readonly unanswered = new Map<string, number>();
  /** The cost of each open subscription, by its id. */
  readonly subscriptions = new Map<string, number>();
  private closeCause: Refusal | null = null;
  private awaitingPong = false;

  constructor(
    readonly connection: Connection,
    readonly ip: string,
  ) {
    // A timer each, so that thousands of pings are spread out and never hold up a move.
    const pings = setInterval(() => this.ping(), PING_EVERY_MS);
    void connection.closed.then(() => clearInterval(pings));
  }

  get isClosing(): boolean {
    return this.closeCause !== null || !this.connection.isOpen;
  }

  /** Gives a promise when the reader is behind. The sender must wait for it. */
  send(message: string): Promise<void> | void {
    const { connection } = this;
    if (!connection.isOpen) return;
    if (connection.unreadBytes > MAX_UNREAD_BYTES) return connection.terminate();
    if (connection.unreadBytes < BUSY_BYTES) return connection.write(message);
    return new Promise((resolve) => connection.write(message, () => resolve()));
  }

  /** Takes no more operations, and closes once those under way are answered. */
  closeWhenAnswered(cause: Refusal): void {
    this.closeCause ??= cause;
    this.closeIfAnswered();
  }

  closeIfAnswered(): void {
    const { closeCause, connection } = this;
    // Deferred, so that the last answer goes out first.
    if (closeCause && this.unanswered.size === 0)
      setImmediate(() => connection.isOpen && connection.close(closeCause));
  }

  /** Ends the connection instead if the last ping was not answered. */
  private ping(): void {
    if (this.awaitingPong || this.connection.unreadBytes > MAX_UNREAD_BYTES)
      return this.connection.terminate();
    this.awaitingPong = true;
    this.connection.ping(() => (this.awaitingPong = false));
  }
}
