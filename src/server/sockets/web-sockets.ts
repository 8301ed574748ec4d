import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { noop } from 'es-toolkit';
import { handleProtocols, makeServer, type Server } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { type AdmittedOperation, subscribe } from '@/graphql/subscribe';
import { packResult } from '@/lib/changes';
import { Refusal } from '@/lib/refusal';
import { SECOND } from '@/lib/time';
import { refusalInEnglish } from '@/lib/words/english';
import type { Caller } from '@/services/users/caller';
import { type Api, MAX_MESSAGE_BYTES } from '../api';
import { refuseUpgrade } from '../http/error-handler';
import type { Client, Connection } from './client';
import type { Clients } from './clients';
import type { Operations } from './operations';
import { PacedSocket } from './paced-socket';

const INIT_TIMEOUT_MS = 5 * SECOND;
const CLOSE = { goingAway: 1001, tryAgainLater: 1013, forbidden: 4403, internalError: 4500 };
/** A close frame has room for no more. */
const MAX_CLOSE_TEXT = 123;

/** Speaks graphql-ws. */
export class WebSockets {
  private readonly handshakes = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols,
    WebSocket: PacedSocket,
  });
  private readonly protocol: Server<{ client: Client; request: IncomingMessage }>;

  constructor(
    private readonly api: Api,
    private readonly clients: Clients,
    operations: Operations,
  ) {
    this.protocol = makeServer({
      connectionInitWaitTimeout: INIT_TIMEOUT_MS,
      // graphql-ws passes on what `onSubscribe` gave.
      subscribe: (args) => subscribe(args as AdmittedOperation),
      onConnect: ({ extra, connectionParams }) =>
        clients.authenticate(extra.client, () => this.identify(extra.request, connectionParams ?? {})),
      onSubscribe: ({ extra }, id, payload) => operations.admit(extra.client, id, payload),
      onNext: (_context, _id, { extensions }, args, result) =>
        extensions?.onlyChanges
          ? packResult(args, operations.present(result))
          : result.errors && operations.present(result),
      onError: (_context, _id, _payload, errors) => operations.presentErrors(errors),
      onComplete: ({ extra }, id) => operations.finish(extra.client, id),
    });
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (this.clients.draining) return refuseUpgrade(stream, new Refusal('NODE_STOPPING'));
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
    const connection = new SocketConnection(socket, request.socket);
    const client = this.clients.add(connection, ip);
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
    void connection.closed.then(onClosed);
  }

  private async identify(request: IncomingMessage, parameters: Record<string, unknown>): Promise<Caller> {
    const given = parameters.authorization ?? parameters.Authorization;
    return (await this.api.callers.identify(request, typeof given === 'string' ? given : undefined)).caller;
  }

  private fail(socket: WebSocket, error: unknown): void {
    if (error instanceof Refusal) return closeSocket(socket, error);
    this.api.log.error({ err: error }, 'A socket failed');
    socket.close(CLOSE.internalError, 'Something went wrong on the server.');
  }
}

class SocketConnection implements Connection {
  readonly transport = 'websocket';
  /** Resolves with the close code. */
  readonly closed: Promise<number>;

  constructor(
    private readonly socket: WebSocket,
    private readonly stream: Socket,
  ) {
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    // The socket closes by itself after a protocol error, with a code that names it.
    socket.on('error', noop);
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

  close(cause: Refusal): void {
    closeSocket(this.socket, cause);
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

function closeSocket(socket: WebSocket, refusal: Refusal): void {
  const { code, reason } = refusal;
  const isFinal = code === 'FORBIDDEN' || code === 'UNAUTHENTICATED';
  const passingCode = reason === 'SOCKET_CLOSING' ? CLOSE.goingAway : CLOSE.tryAgainLater;
  socket.close(
    isFinal ? CLOSE.forbidden : passingCode,
    `${reason}: ${refusalInEnglish(refusal)}`.slice(0, MAX_CLOSE_TEXT),
  );
}
