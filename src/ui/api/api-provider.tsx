'use client';

import { ApolloProvider } from '@apollo/client/react';
import { type ReactNode, useMemo } from 'react';
import { useViewer } from '../viewer/viewer-provider';
import { connectionFor } from './connection';

/** Wrap only what talks to the API from the browser: it brings Apollo Client into the page. */
export function ApiProvider({ children }: { children: ReactNode }): ReactNode {
  const viewerId = useViewer()?.user.id ?? null;
  const { client } = useMemo(() => connectionFor(viewerId), [viewerId]);
  return <ApolloProvider client={client}>{children}</ApolloProvider>;
}
