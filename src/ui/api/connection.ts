import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { delay, memoize } from 'es-toolkit';
import { OperationTypeNode } from 'graphql';
import { createClient } from 'graphql-ws';
import { BehaviorSubject } from 'rxjs';

export type SocketStatus = 'idle' | 'connected' | 'lost';

export interface Connection {
  client: ApolloClient;
  status: BehaviorSubject<SocketStatus>;
}

const PING_EVERY_MS = 5000;
const MAX_RETRY_WAIT_MS = 3000;

function connect(): Connection {
  const status = new BehaviorSubject<SocketStatus>('idle');
  let silence: ReturnType<typeof setTimeout> | undefined;
  const socket = createClient({
    url: () => `${location.origin.replace('http', 'ws')}/graphql`,
    // Moving between pages keeps the socket, and so the player's presence.
    lazyCloseTimeout: 2000,
    keepAlive: PING_EVERY_MS,
    retryAttempts: Infinity,
    shouldRetry: () => true,
    retryWait: (retries) =>
      delay(Math.min(200 * 2 ** retries, MAX_RETRY_WAIT_MS) * (0.5 + Math.random() / 2)),
    on: {
      connected: () => status.next('connected'),
      // A network that drops packets closes nothing, so an unanswered ping has to.
      ping: (received) => void (received || (silence = setTimeout(() => socket.terminate(), PING_EVERY_MS))),
      pong: () => clearTimeout(silence),
      closed(event) {
        clearTimeout(silence);
        status.next((event as CloseEvent).code === 1000 ? 'idle' : 'lost');
      },
    },
  });
  const link = ApolloLink.split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    new GraphQLWsLink(socket),
    new HttpLink({ uri: '/graphql' }),
  );
  return { client: new ApolloClient({ link, cache: new InMemoryCache() }), status };
}

const sharedConnection = memoize<(viewerId: string | null) => Connection>(connect);

/**
 * A tab has one connection for each identity, because a socket speaks for whoever was signed in when it
 * opened. The server renders for many visitors, so nothing is shared there.
 */
export function connectionFor(viewerId: string | null): Connection {
  return typeof window === 'undefined' ? connect() : sharedConnection(viewerId);
}
