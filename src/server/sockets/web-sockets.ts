import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { handleProtocols, makeServer, type Server } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { Refusal } from '@/lib/refusal';
import { SECOND } from '@/lib/time';
import type { Caller } from '@/services/users/caller';
import { type Api, MAX_MESSAGE_BYTES } from '../api';
import type { Client } from './client';
import type { Clients } from './clients';
import type { Operations } from './operations';
import { CLOSE, SocketWire } from './socket-wire';

const INIT_TIMEOUT_MS = 5 * SECOND;

/** Speaks graphql-ws. */
export class WebSockets {
  private readonly handshakes = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols,
  });
  private readonly protocol: Server<{ client: Client; request: IncomingMessage }>;

  constructor(
    private readonly api: Api,
    private readonly clients: Clients,
    operations: Operations,
  ) {
    this.protocol = makeServer({
      connectionInitWaitTimeout: INIT_TIMEOUT_MS,
      subscribe: operations.subscribe,
      onConnect: ({ extra, connectionParams }) =>
        clients.greet(extra.client, () => this.identify(extra.request, connectionParams ?? {})),
      onSubscribe: ({ extra }, id, payload) => operations.admit(extra.client, id, payload),
      onNext: (_context, _id, _payload, _args, result) => result.errors && operations.present(result),
      onError: (_context, _id, _payload, errors) => operations.presentErrors(errors),
      onComplete: ({ extra }, id) => operations.finish(extra.client, id),
    });
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (this.clients.draining) return void stream.destroy();
    const ip = this.api.callers.ipOf(request);
    this.handshakes.handleUpgrade(request, stream, head, (socket) => {
      try {
        this.serve(socket, request, ip);
      } catch (error) {
        this.fail(socket, error);
      }
    });
  }

  private serve(socket: WebSocket, request: IncomingMessage, ip: string): void {
    const wire = new SocketWire(socket, request.socket);
    const client = this.clients.add(wire, ip);
    const onClosed = this.protocol.opened(
      {
        protocol: socket.protocol,
        send: (message) => client.send(message),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) =>
          socket.on(
            'message',
            (data: Buffer) => void handle(data.toString()).catch((error) => this.fail(socket, error)),
          ),
      },
      { client, request },
    );
    void wire.closed.then(onClosed);
  }

  private async identify(request: IncomingMessage, parameters: Record<string, unknown>): Promise<Caller> {
    const given = parameters.authorization ?? parameters.Authorization;
    return (await this.api.callers.identify(request, typeof given === 'string' ? given : undefined)).caller;
  }

  private fail(socket: WebSocket, error: unknown): void {
    if (error instanceof Refusal)
      return socket.close(error.code === 'FORBIDDEN' ? CLOSE.forbidden : CLOSE.tryAgainLater, error.message);
    this.api.log.error({ err: error }, 'A socket failed');
    socket.close(CLOSE.internalError, 'Something went wrong on the server.');
  }
}
