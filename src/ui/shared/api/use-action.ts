import type { DefaultContext, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useMutation } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import type { ApiError } from './api-error';
import { explain } from './explain';

export interface Action<Data, Variables> {
  /** Resolves with null if it was refused, or if it is on its way already. */
  send: (variables: Variables) => Promise<Data | null>;
  pending: boolean;
  problem: ApiError | undefined;
  result: Data | undefined;
}

/** A mutation that a player asks for, with what the page must show of it: on its way, done or refused. */
export function useAction<Data, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
  context?: DefaultContext,
): Action<Data, Variables> {
  const t = useTranslations();
  const [mutate, { loading, error, data }] = useMutation(
    mutation as TypedDocumentNode<unknown, OperationVariables>,
    { context },
  );
  return {
    async send(variables) {
      const answer = loading ? null : await mutate({ variables }).catch(() => null);
      return (answer?.data ?? null) as Data | null;
    },
    pending: loading,
    problem: error && explain(t, error),
    result: (data ?? undefined) as Data | undefined,
  };
}
