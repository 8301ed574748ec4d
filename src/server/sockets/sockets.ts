import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { uniq } from 'es-toolkit';
import { handleProtocols, makeServer, type Server } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import { createContext } from '@/graphql/context';
import { Refusal } from '@/lib/refusal';
import { SECOND } from '@/lib/time';
import { type Api, MAX_MESSAGE_BYTES } from '../api';
import { Client, CLOSE } from './client';
import { operationHooks } from './operations';
import { Quota, type SocketLimits } from './quota';

const INIT_TIMEOUT_MS = 5 * SECOND;
const DRAIN_MS = 4 * SECOND;
const CONNECTION_POINTS = 20;

/** This node's WebSockets, from handshake to close. */
export class Sockets {
  private readonly clients = new Set<Client>();
  private readonly handshakes = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols,
  });
  private readonly protocol: Server<Client>;
  private readonly perIp: Quota<string>;
  private readonly perUser: Quota<number>;
  private readonly departures = new Set<Promise<void>>();
  private draining = false;

  constructor(
    private readonly api: Api,
    limits: SocketLimits,
  ) {
    this.perIp = new Quota(limits.perIp);
    this.perUser = new Quota(limits.perUser);
    this.protocol = makeServer({
      ...operationHooks(api, limits),
      connectionInitWaitTimeout: INIT_TIMEOUT_MS,
      onConnect: ({ extra, connectionParams }) => this.greet(extra, connectionParams ?? {}),
    });
  }

  get count(): number {
    return this.clients.size;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (this.draining) return void stream.destroy();
    const ip = this.api.callers.ipOf(request);
    this.handshakes.handleUpgrade(request, stream, head, (socket) =>
      this.serve(new Client(socket, request, ip)),
    );
  }

  closeFor(credentialIds: readonly number[]): void {
    if (credentialIds.length === 0) return;
    const ended = new Set<number | undefined>(credentialIds);
    for (const client of this.clients) {
      if (ended.has(credentialOf(client)))
        client.dismiss(CLOSE.forbidden, 'This session or token has ended.');
    }
  }

  /** An open socket is a use of its credential, and the event that ends one can be lost. */
  async reviewCredentials(): Promise<void> {
    const { sessions } = this.api.services;
    const ids = uniq([...this.clients].flatMap((client) => credentialOf(client) ?? []));
    if (ids.length === 0) return;
    this.closeFor(await sessions.endedAmong(ids));
    await sessions.noteUse(ids);
  }

  async drain(): Promise<void> {
    this.draining = true;
    const closings = (): Promise<unknown> =>
      Promise.allSettled([...this.clients].map(({ socket }) => once(socket, 'close')));
    for (const client of this.clients)
      client.dismiss(CLOSE.goingAway, 'The server is stopping. Connect again.');
    await Promise.race([closings(), sleep(DRAIN_MS, null, { ref: false })]);
    for (const { socket } of this.clients) socket.terminate();
    await closings();
    await Promise.all(this.departures);
  }

  private serve(client: Client): void {
    const { socket, ip } = client;
    if (!this.perIp.take(ip)) {
      return socket.close(CLOSE.tryAgainLater, `The limit is ${this.perIp.limit} sockets from one address.`);
    }
    this.clients.add(client);
    const closed = this.protocol.opened(
      {
        protocol: socket.protocol,
        send: (message) => client.send(message),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) =>
          socket.on(
            'message',
            (data: Buffer) => void handle(data.toString()).catch((error) => this.fail(client, error)),
          ),
      },
      client,
    );
    socket.once('close', (code) => {
      this.clients.delete(client);
      this.perIp.giveBack(ip);
      const userId = client.context?.viewerId;
      if (userId) {
        this.perUser.giveBack(userId);
        const departure = this.api.services.presence
          .leave(userId)
          .finally(() => this.departures.delete(departure));
        this.departures.add(departure);
      }
      void closed(code);
    });
  }

  private async greet(client: Client, parameters: Record<string, unknown>): Promise<void> {
    const { callers, services } = this.api;
    await services.rates.spend('ipOperations', client.ip, CONNECTION_POINTS);
    const authorization = parameters.authorization ?? parameters.Authorization;
    const { caller } = await callers.identify(
      client.request,
      typeof authorization === 'string' ? authorization : undefined,
    );
    if (client.isLeaving) return;
    const userId = caller.identity?.userId;
    if (userId && !this.perUser.take(userId)) {
      throw new Refusal('TOO_MANY_SOCKETS', { max: this.perUser.limit });
    }
    client.context = createContext(services, caller);
    if (userId) await services.presence.arrive(userId);
  }

  private fail({ socket }: Client, error: unknown): void {
    if (error instanceof Refusal) return socket.close(CLOSE.tryAgainLater, error.message);
    this.api.log.error({ err: error }, 'A socket failed');
    socket.close(CLOSE.internalError, 'Something went wrong on the server.');
  }
}

function credentialOf(client: Client): number | undefined {
  return client.context?.caller.identity?.credentialId;
}
