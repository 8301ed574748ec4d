'use client';

import { ApolloProvider } from '@apollo/client/react';
import { type ReactNode, useCallback, useEffect, useMemo, useSyncExternalStore } from 'react';
import { AllWords } from '../words/all-words';
import { useViewer } from './viewer-provider';
import { closeConnectionsExcept, type Connection, connectionFor, identityOf } from '../api/connection';
import type { SocketStatus } from '../api/socket';

export function useConnection(): Connection {
  const viewerId = identityOf(useViewer());
  useEffect(() => closeConnectionsExcept(viewerId), [viewerId]);
  return useMemo(() => connectionFor(viewerId), [viewerId]);
}

/** Wrap only what talks to the API from the browser: it brings Apollo Client and every word into the page. */
export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  return (
    <ApolloProvider client={useConnection().client}>
      <AllWords>{children}</AllWords>
    </ApolloProvider>
  );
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
