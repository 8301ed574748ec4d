import {
  createTransport,
  type Transport,
  type TransportRequest,
  type TransportResponse,
} from '@graphiql/toolkit';
import { Repeater } from '@repeaterjs/repeater';
import { attempt, pick } from 'es-toolkit';
import { getOperationAST, OperationTypeNode, parse } from 'graphql';
import { createClient, type RequestParams } from 'graphql-sse';
import { CLIENT_HEADER, CLIENTS } from '@/lib/page-protocol';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { withBearer } from './headers';

type Fields = Record<string, unknown>;

const ENDPOINT = {
  url: '/graphql',
  supportedMethods: ['POST' as const],
  enableIncrementalDelivery: false,
  // With this, signing up a bot never replaces the player's cookie.
  headers: { [CLIENT_HEADER]: CLIENTS.explorer },
};

/** Speaks as whoever is signed in, unless the Headers pane holds a token. */
export function createExplorerTransport(onAnswered: () => void): Transport {
  function send(typed: TransportRequest): ReturnType<Transport['send']> {
    const request = { ...typed, headers: withBearer(typed.headers) };
    const credentials = request.headers.authorization ? 'omit' : 'same-origin';
    const [, kind] = attempt(() => getOperationAST(parse(request.query), request.operationName)?.operation);
    if (kind === OperationTypeNode.SUBSCRIPTION) return subscribe(request, credentials, onAnswered);

    const http = createTransport({ ...ENDPOINT, fetch: (url, init) => fetch(url, { ...init, credentials }) });
    return (http.send(request) as Promise<TransportResponse>).then((response) => {
      onAnswered();
      // A mutation may have signed this browser in or out.
      if (credentials !== 'omit' && kind === OperationTypeNode.MUTATION) announceViewerChange();
      // GraphiQL shows "Connection error" for whatever is not `ok`, but a GraphQL error is an answer.
      return { ...response, ok: response.ok || Object.hasOwn(Object(response.body) as object, 'errors') };
    });
  }
  return { ...createTransport(ENDPOINT), send };
}

/** An event stream takes the same headers as a query, and works where WebSockets are blocked. */
function subscribe(
  request: TransportRequest,
  credentials: RequestCredentials,
  onEnd: () => void,
): AsyncIterable<TransportResponse> {
  const client = createClient({ url: ENDPOINT.url, headers: request.headers, credentials });
  const startedAt = performance.now();
  return new Repeater(async (push, stop) => {
    client.subscribe<Fields, Fields>(
      pick(request, ['query', 'variables', 'operationName']) as RequestParams,
      {
        next: (body) =>
          void push({ ok: true, body, timing: { totalMs: performance.now() - startedAt }, size: {} }),
        error: stop,
        complete: stop,
      },
    );
    await stop;
    client.dispose();
    onEnd();
  });
}
