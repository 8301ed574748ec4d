import { ApolloClient, ApolloLink, HttpLink, InMemoryCache } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { noop } from 'es-toolkit';
import { OperationTypeNode, print } from 'graphql';
import { BehaviorSubject } from 'rxjs';
import { CLIENT_HEADER, CLIENTS } from '@/lib/page-protocol';
import { announceViewerChange } from './viewer-changes';
import { ViewerDocument, type ViewerQuery } from './generated/graphql';
import { retryLink } from './retry';
import { sessionLink } from './session-link';
import { createSocket, type SocketStatus } from './socket';

export interface Connection {
  client: ApolloClient;
  status: BehaviorSubject<SocketStatus>;
  close: () => void;
}

type ViewerId = string | null;

const connections = new Map<ViewerId, Connection>();

function connectionOver(link: ApolloLink, close: () => void): Connection {
  // A subscription opens with a snapshot, which a second listener would miss if the two were merged.
  const client = new ApolloClient({
    link,
    cache: new InMemoryCache(),
    queryDeduplication: false,
    defaultOptions: { mutate: { fetchPolicy: 'no-cache' } },
  });
  return { client, status: new BehaviorSubject<SocketStatus>('idle'), close };
}

function connect(viewerId: ViewerId): Connection {
  const socket = createSocket((status) => {
    connection.status.next(status);
    if (status === 'connected') checkIdentity();
  });

  /** A session can end, or the cookie change, without this tab being told. */
  function checkIdentity(): void {
    socket.subscribe<ViewerQuery>(
      { query: print(ViewerDocument) },
      {
        next({ data, errors }) {
          if (!errors && (data?.viewer?.user.id ?? null) !== viewerId) announceViewerChange();
        },
        error: noop,
        complete: noop,
      },
    );
  }

  // A move that was waiting to be sent must not go out in the next user's name.
  const link = retryLink(() => connections.get(viewerId) === connection).split(
    ({ operationType }) => operationType === OperationTypeNode.SUBSCRIPTION,
    new GraphQLWsLink(socket),
    sessionLink.concat(new HttpLink({ uri: '/graphql', headers: { [CLIENT_HEADER]: CLIENTS.page } })),
  );
  const connection: Connection = connectionOver(
    link,
    () => void Promise.resolve(socket.dispose()).catch(noop),
  );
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
