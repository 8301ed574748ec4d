import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { useEffect } from 'react';
import { onViewerChange } from '../api/viewer-changes';

/** A query that is sent again on a timer while the tab is visible, and after any form has changed something. */
export function usePolledQuery<Data, Variables extends OperationVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  pollInterval: number,
): { data: Data | undefined; error: unknown } {
  const { data, previousData, error, refetch } = useQuery(
    query as TypedDocumentNode<unknown, OperationVariables>,
    {
      variables,
      pollInterval,
      fetchPolicy: 'network-only',
      ssr: false,
      skipPollAttempt: () => document.hidden,
    },
  );
  useEffect(() => onViewerChange(() => void refetch().catch(noop)), [refetch]);
  return { data: (data ?? previousData) as Data | undefined, error };
}
