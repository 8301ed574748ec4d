import {
  createTransport,
  isAsyncIterable,
  type Transport,
  type TransportRequest,
  type TransportResponse,
} from '@graphiql/toolkit';
import { attempt } from 'es-toolkit';
import { getOperationAST, OperationTypeNode, parse } from 'graphql';
import { createClient } from 'graphql-ws';
import { CLIENT_HEADER, CLIENTS } from '@/lib/page-protocol';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { withBearer } from './token';

const ENDPOINT = {
  url: '/graphql',
  supportedMethods: ['POST' as const],
  enableIncrementalDelivery: false,
  // With this, signing up a bot never replaces the player's cookie.
  headers: { [CLIENT_HEADER]: CLIENTS.explorer },
};

function isMutation({ query, operationName }: TransportRequest): boolean {
  return (
    attempt(() => getOperationAST(parse(query), operationName))[1]?.operation === OperationTypeNode.MUTATION
  );
}

/** GraphiQL shows "Connection error" for whatever is not `ok`, but a GraphQL error is an answer. */
function asAnswer(response: TransportResponse): TransportResponse {
  return { ...response, ok: response.ok || Object.hasOwn(Object(response.body) as object, 'errors') };
}

/** graphql-ws throws the errors of a subscription that is refused. */
function asAnswers(responses: AsyncIterable<TransportResponse>): AsyncIterable<TransportResponse> {
  const source = responses[Symbol.asyncIterator]();
  const startedAt = performance.now();
  function refused(errors: unknown): IteratorResult<TransportResponse> {
    if (!Array.isArray(errors)) throw errors;
    const timing = { totalMs: performance.now() - startedAt };
    return { value: { ok: true, body: { errors }, timing, size: {} } };
  }
  // Not a generator, which could not be stopped while it waits.
  return {
    [Symbol.asyncIterator]: () => ({
      next: () => source.next().then((step) => (step.done ? step : { value: asAnswer(step.value) }), refused),
      return: source.return?.bind(source),
    }),
  };
}

function send(request: TransportRequest): ReturnType<Transport['send']> {
  const headers = withBearer(request.headers);
  const { authorization } = headers;
  const sent = createTransport({
    ...ENDPOINT,
    fetch: (url, init) => fetch(url, { ...init, credentials: authorization ? 'omit' : 'same-origin' }),
    // A socket is told its token once, so each subscription has its own. It opens on first use.
    subscriptionClient: createClient({
      url: `${location.origin.replace('http', 'ws')}${ENDPOINT.url}`,
      connectionParams: { authorization },
    }),
  }).send({ ...request, headers });

  if (isAsyncIterable(sent)) return asAnswers(sent);
  return sent.then((response) => {
    // It may have signed this browser in or out.
    if (!authorization && response.status === 200 && isMutation(request)) announceViewerChange();
    return asAnswer(response);
  });
}

/** Speaks as whoever is signed in, unless the Headers pane holds a token. */
export const explorerTransport: Transport = { ...createTransport(ENDPOINT), send };
