import type { DefaultContext, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useCallback } from 'react';

export type Send = <Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  context?: DefaultContext,
) => Promise<Data>;

/** Sends mutations past the cache, for code that keeps the answers itself. Rejects with what `explain` takes. */
export function useSend(): Send {
  const client = useApolloClient();
  return useCallback(
    async <Data, Variables extends OperationVariables>(
      mutation: TypedDocumentNode<Data, Variables>,
      variables: Variables,
      context?: DefaultContext,
    ) => {
      const { data } = await client.mutate<Data, OperationVariables>({
        mutation,
        variables,
        context,
        fetchPolicy: 'no-cache',
      });
      return data as Data;
    },
    [client],
  );
}
