import { createTransport, type Transport, type TransportRequest } from '@graphiql/toolkit';
import { attempt } from 'es-toolkit';
import { getOperationAST, Kind, parse } from 'graphql';
import { createClient } from 'graphql-ws';

const ENDPOINT = { url: '/graphql', supportedMethods: ['POST' as const], enableIncrementalDelivery: false };

const OPENS_SESSION = new Set(['createUser', 'signIn', 'resetPassword']);

function opensSession({ query, operationName }: TransportRequest): boolean {
  const [, operation] = attempt(() => getOperationAST(parse(query), operationName));
  const fields = operation?.selectionSet.selections ?? [];
  return fields.some((field) => field.kind === Kind.FIELD && OPENS_SESSION.has(field.name.value));
}

/** Speaks as whoever is signed in, unless the Headers pane holds a token. */
export function explorerTransport(signedIn: boolean, onSignIn: () => void): Transport {
  function send(request: TransportRequest): ReturnType<Transport['send']> {
    const opens = opensSession(request);
    return createTransport({
      ...ENDPOINT,
      async fetch(url, init) {
        // Signing up a bot must not replace the cookie of a player, who may have no other way back in.
        const response = await fetch(url, {
          ...init,
          credentials: opens && signedIn ? 'omit' : 'same-origin',
        });
        if (opens && !signedIn) onSignIn();
        return response;
      },
      // A socket is told its token once, so each subscription has its own. It opens on first use.
      subscriptionClient: createClient({
        url: `${location.origin.replace('http', 'ws')}${ENDPOINT.url}`,
        connectionParams: { authorization: new Headers(request.headers).get('authorization') ?? undefined },
      }),
    }).send(request);
  }
  return { ...createTransport(ENDPOINT), send };
}
