import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { explain } from '@/ui/shared/api/explain';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

interface Change<Data, Variables> {
  /** Resolves with null if it failed; `problem` then says why. */
  send: (variables: Variables) => Promise<Data | null>;
  pending: boolean;
  problem?: string;
  result?: Data;
}

/** A mutation of the account, after which every tab shows the account as it then is. */
export function useChange<Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
): Change<Data, Variables> {
  const client = useApolloClient();
  const viewer = useViewer();
  const [state, setState] = useState<Omit<Change<Data, Variables>, 'send'>>({ pending: false });

  async function send(variables: Variables): Promise<Data | null> {
    setState({ pending: true });
    try {
      const { data } = await client.mutate<Data, OperationVariables>({
        mutation,
        variables,
        fetchPolicy: 'no-cache',
      });
      setState({ pending: false, result: data as Data });
      announceViewerChange();
      return data as Data;
    } catch (error) {
      const { code, message } = explain(error);
      setState({ pending: false, problem: message });
      // The session may have been ended from elsewhere.
      if (viewer && code === 'UNAUTHENTICATED') announceViewerChange();
      return null;
    }
  }
  return { ...state, send };
}
