import type { ServerResponse } from 'node:http';
import { execute, type ExecutionArgs, type ExecutionResult } from 'graphql';
import { print } from 'graphql-sse';
import { Refusal } from '@/lib/refusal';
import type { Caller } from '@/services/users/caller';
import type { Client, Farewell } from './client';
import type { Clients } from './clients';
import { asGraphQLError, type OperationRequest, type Operations } from './operations';
import type { StreamRequest } from './stream-request';
import { StreamWire } from './stream-wire';

/** The id of a request's only operation. Its events carry none. */
const ALONE = '';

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
    const wire: StreamWire = new StreamWire(response, (farewell) => this.lastWords(client, farewell));
    const client = this.clients.add(wire, caller.ip);
    await this.clients.greet(client, () => caller);
    if (client.isLeaving) throw new Refusal('SOCKET_CLOSING');
    wire.begin();
    await Promise.all(requests.map(([id, request]) => this.run(client, id, request)));
    // A client that is being sent away still has its last words to come.
    if (!client.isLeaving) response.end();
  }

  private async run(client: Client, id: string, request: OperationRequest): Promise<void> {
    try {
      const admitted = await this.operations.admit(client, id, request);
      if (Array.isArray(admitted)) await client.send(this.next(id, { errors: admitted }));
      else if (client.subscriptions.has(id)) await this.follow(client, id, admitted);
      else await client.send(this.next(id, await execute(admitted)));
    } catch (error) {
      await client.send(this.next(id, { errors: [asGraphQLError(error as Error)] }));
    }
    this.operations.finish(client, id);
    await client.send(complete(id));
  }

  private async follow(client: Client, id: string, args: ExecutionArgs): Promise<void> {
    // Here too, because a write that waits for the reader never ends once the reader has gone.
    void client.wire.closed.then(() => this.operations.finish(client, id));
    const feed = await this.operations.subscribe(args);
    if (!(Symbol.asyncIterator in feed)) return client.send(this.next(id, feed));
    void client.wire.closed.then(() => feed.return?.());
    for await (const result of feed) await client.send(this.next(id, result));
  }

  /** Clients connect again after a stream that ends without `complete`, which is right only for a restart. */
  private lastWords({ subscriptions }: Client, farewell: Farewell): string {
    if (farewell === 'SOCKET_CLOSING') return ': The server is stopping. Connect again.\n\n';
    const errors = [asGraphQLError(new Refusal(farewell))];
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
