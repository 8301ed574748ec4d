import { ApolloClient, ApolloLink, HttpLink } from '@apollo/client';
import { noop } from 'es-toolkit';
import { OperationTypeNode } from 'graphql';
import { BehaviorSubject } from 'rxjs';
import { CLIENT_HEADER, CLIENTS } from '@/lib/page-protocol';
import { createCache } from './cache';
import { createSubscriptionLink } from './subscription-link';
import { ViewerDocument, type ViewerQuery } from './generated/graphql';
import { retryLink } from './retry';
import { sessionLink } from './session-link';
import type { SocketStatus } from './socket';
import { announceViewerChange } from './viewer-changes';

export interface Connection {
  client: ApolloClient;
  status: BehaviorSubject<SocketStatus>;
  close: () => void;
}

type ViewerId = string | null;

/** The server takes no socket in a suspended user's name, so they watch as nobody. */
const SUSPENDED = 'suspended';

export function identityOf(viewer: ViewerQuery['viewer']): ViewerId {
  return viewer?.user.suspended ? SUSPENDED : (viewer?.user.id ?? null);
}

const connections = new Map<ViewerId, Connection>();

function connectionOver(link: ApolloLink, close: () => void): Connection {
  // A subscription opens with a snapshot, which a second listener would miss if the two were merged.
  const client = new ApolloClient({
    link,
    cache: createCache(),
    queryDeduplication: false,
  });
  return { client, status: new BehaviorSubject<SocketStatus>('idle'), close };
}

function connect(viewerId: ViewerId): Connection {
  const subscriptions = createSubscriptionLink((status) => {
    const isNew = status === 'connected' && connection.status.value !== status;
    connection.status.next(status);
    if (isNew) checkIdentity().catch(noop);
  }, viewerId === SUSPENDED);

  /** A session can end, or the cookie change, without this tab being told. */
  async function checkIdentity(): Promise<void> {
    const { data } = await connection.client.query({ query: ViewerDocument, fetchPolicy: 'no-cache' });
    if (identityOf(data?.viewer ?? null) !== viewerId) announceViewerChange();
  }

  // A move that was waiting to be sent must not go out in the next user's name.
  const link = retryLink(() => connections.get(viewerId) === connection)
    .concat(sessionLink)
    .split(
      ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
      subscriptions.link,
      new HttpLink({ uri: '/graphql', headers: { [CLIENT_HEADER]: CLIENTS.page } }),
    );
  const connection: Connection = connectionOver(link, subscriptions.close);
  connections.set(viewerId, connection);
  return connection;
}

/**
 * A tab has one connection for each identity, because a socket speaks for whoever was signed in when it
 * opened. The server renders for many visitors, so nothing is shared or sent there.
 */
export function connectionFor(viewerId: ViewerId): Connection {
  if (typeof window === 'undefined') return connectionOver(ApolloLink.empty(), noop);
  return connections.get(viewerId) ?? connect(viewerId);
}

export function closeConnectionsExcept(viewerId: ViewerId): void {
  for (const [id, { close }] of connections) {
    if (id === viewerId) continue;
    connections.delete(id);
    close();
  }
}
