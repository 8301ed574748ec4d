'use client';

import { ApolloProvider } from '@apollo/client/react';
import { type ReactNode, useCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import { useViewer } from './viewer-provider';
import { closeConnectionsExcept, type Connection, connectionFor } from '../api/connection';
import type { SocketStatus } from '../api/socket';

export function useConnection(): Connection {
  const viewerId = useViewer()?.user.id ?? null;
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
