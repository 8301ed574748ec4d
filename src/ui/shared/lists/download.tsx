import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { ApiError } from '../api/api-error';
import { explain } from '../api/explain';
import { UNTIL_ANSWERED } from '../api/retry';
import { Button, type ButtonProps } from '../kit/button';
import { Problem } from '../kit/notice';
import { allPages, type Page } from './all-pages';

/** Reads every page of the connection that `pick` finds in a query's answer. */
export function queryAllPages<Data, Variables extends OperationVariables, Node>(
  client: ApolloClient,
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  pick: (data: Data) => Page<Node> | undefined,
): Promise<Node[]> {
  return allPages(async (after) => {
    const { data } = await client.query<unknown>({
      query,
      variables: { ...variables, after },
      fetchPolicy: 'no-cache',
      context: UNTIL_ANSWERED,
    });
    return pick(data as Data);
  });
}

interface DownloadButtonProps extends ButtonProps {
  /** Asks the API for what goes in the file, and saves it. */
  save: (client: ApolloClient) => Promise<void>;
}

export function DownloadButton({ save, ...button }: DownloadButtonProps): ReactNode {
  const t = useTranslations();
  const client = useApolloClient();
  const [problem, setProblem] = useState<ApiError>();
  const [busy, setBusy] = useState(false);

  async function download(): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    await save(client).catch((error: unknown) => setProblem(explain(t, error)));
    setBusy(false);
  }

  return (
    <>
      <Button {...button} busy={busy} onClick={() => void download()} />
      <Problem of={problem} className="order-last w-full" />
    </>
  );
}
