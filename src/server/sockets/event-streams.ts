import type { ServerResponse } from 'node:http';
import { execute, type ExecutionResult } from 'graphql';
import { print } from 'graphql-sse';
import { asGraphQLErrors } from '@/graphql/errors';
import { type AdmittedOperation, subscribe } from '@/graphql/subscribe';
import { Refusal } from '@/lib/refusal';
import type { Caller } from '@/services/users/caller';
import type { Client, Connection } from './client';
import type { Clients } from './clients';
import type { OperationRequest, Operations } from './operations';
import type { StreamRequest } from './stream-request';

/** The id of a request's only operation. Its events carry none. */
const ALONE = '';
const COMMENT = ':\n\n';

/**
 * Speaks graphql-sse's protocol, with one stream for each request. That library's own handler queues without
 * limit for a slow reader, and its single-connection mode ties a client to one node. So a request may
 * instead hold a list of operations, whose events carry their place in it as their id.
 */
export class EventStreams {
  constructor(
    private readonly clients: Clients,
    private readonly operations: Operations,
  ) {}

  async serve(asked: StreamRequest, caller: Caller, response: ServerResponse): Promise<void> {
    const requests = Array.isArray(asked) ? Object.entries(asked) : [[ALONE, asked] as const];
    const connection: StreamConnection = new StreamConnection(response, (cause) =>
      this.closingEvents(client, cause),
    );
    const client = this.clients.add(connection, caller.ip);
    await this.clients.authenticate(client, () => caller);
    if (client.isClosing) throw new Refusal('SOCKET_CLOSING');
    connection.begin();
    await Promise.all(requests.map(([id, request]) => this.run(client, id, request)));
    // A client that is closing still has to be sent the cause.
    if (!client.isClosing) response.end();
  }

  private async run(client: Client, id: string, request: OperationRequest): Promise<void> {
    try {
      const admitted = await this.operations.admit(client, id, request);
      if (Array.isArray(admitted)) await client.send(this.next(id, { errors: admitted }));
      else if (client.subscriptions.has(id)) await this.follow(client, id, admitted);
      else await client.send(this.next(id, await execute(admitted)));
    } catch (error) {
      await client.send(this.next(id, { errors: asGraphQLErrors(error as Error) }));
    }
    this.operations.finish(client, id);
    await client.send(complete(id));
  }

  private async follow(client: Client, id: string, args: AdmittedOperation): Promise<void> {
    // A write that waits for the reader never ends once the reader has gone, so `run` might never finish.
    void client.connection.closed.then(() => this.operations.finish(client, id));
    const feed = await subscribe(args);
    if (!(Symbol.asyncIterator in feed)) return client.send(this.next(id, feed));
    void client.connection.closed.then(() => feed.return());
    for await (const result of feed) await client.send(this.next(id, result));
  }

  /** Clients connect again after a stream that ends without `complete`, which is right only for a restart. */
  private closingEvents({ subscriptions }: Client, cause: Refusal): string {
    if (cause.reason === 'SOCKET_CLOSING') return ': The server is stopping. Connect again.\n\n';
    const errors = asGraphQLErrors(cause);
    return [...subscriptions.keys()].map((id) => this.next(id, { errors }) + complete(id)).join('');
  }

  private next(id: string, result: ExecutionResult): string {
    const payload = this.operations.present(result) as ExecutionResult;
    return print<boolean, 'next'>({ event: 'next', data: id === ALONE ? payload : { id, payload } });
  }
}

function complete(id: string): string {
  return print<boolean, 'complete'>({ event: 'complete', data: id === ALONE ? null : { id } });
}

/** A response of server-sent events. It lasts as long as its connection, which serves nothing after it. */
class StreamConnection implements Connection {
  readonly transport = 'sse';
  readonly closed: Promise<unknown>;

  constructor(
    private readonly response: ServerResponse,
    private readonly closingEvents: (cause: Refusal) => string,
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

  /** A stream is one-way, so a ping counts as answered once it has been written out. */
  ping(onAnswer: () => void): void {
    if (this.isOpen && this.response.headersSent) this.write(COMMENT, onAnswer);
  }

  close(cause: Refusal): void {
    // If the stream has not begun, `serve` refuses the request instead.
    if (this.response.headersSent) this.response.end(this.closingEvents(cause));
  }

  terminate(): void {
    this.response.req.socket.destroy();
  }
}
