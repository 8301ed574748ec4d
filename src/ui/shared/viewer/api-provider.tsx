'use client';

import { ApolloProvider } from '@apollo/client/react';
import { type ReactNode, useCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import { closeConnectionsExcept, type Connection, connectionFor, identityOf } from '../api/connection';
import type { SocketStatus } from '../api/socket';
import { useViewer } from './viewer-provider';

export function useConnection(): Connection {
  const viewerId = identityOf(useViewer());
  useEffect(() => closeConnectionsExcept(viewerId), [viewerId]);
  return useMemo(() => connectionFor(viewerId), [viewerId]);
}

/** Wrap only what talks to the API from the browser: it brings Apollo Client into the page. */
export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  return <ApolloProvider client={useConnection().client}>{children}</ApolloProvider>;
}

export function useSocketStatus(): SocketStatus {
  const { status } = useConnection();
  const subscribe = useCallback(
    (onChange: () => void) => {
      const subscription = status.subscribe(onChange);
      return () => subscription.unsubscribe();
    },
    [status],
  );
  return useSyncExternalStore(
    subscribe,
    () => status.value,
    () => 'idle',
  );
}
