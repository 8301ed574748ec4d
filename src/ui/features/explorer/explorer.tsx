'use client';

import { noop } from 'es-toolkit';
import { type FormattedExecutionResult, print } from 'graphql';
import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { type ReactNode, useEffect, useReducer, useState } from 'react';
import { isToken } from '@/lib/page-protocol';
import { ViewerDocument, type ViewerQuery } from '@/ui/shared/api/generated/graphql';
import { Loading } from '@/ui/shared/kit/loading';
import { Page } from '@/ui/shared/kit/page';
import { nameTag } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

// Loaded apart, so that not even a prefetch of this page brings GraphiQL or its styles into another.
const Workbench = dynamic(async () => (await import('./workbench')).Workbench, {
  ssr: false,
  loading: () => <Loading />,
});

const GRAPHQL_PATH = '/graphql';

export function Explorer(): ReactNode {
  const t = useTranslations();
  const [token, setToken] = useState<string | null>(null);
  const [answers, countAnswer] = useReducer((count) => count + 1, 0);
  return (
    <Page
      title={t('explorer.apiExplorer')}
      lead={
        <>
          {t.rich('explorer.lead', { address: () => <code>{GRAPHQL_PATH}</code> })}{' '}
          <span aria-live="polite">
            <RunsAs token={token} answers={answers} />
          </span>
        </>
      }
    >
      <div className="isolate h-200 overflow-clip rounded-2xl border-3 border-line bg-surface shadow-poster md:h-[max(36rem,100svh-17rem)]">
        <Workbench onToken={setToken} onAnswered={countAnswer} />
      </div>
    </Page>
  );
}

interface RunsAsProps {
  token: string | null;
  /** How many operations have been answered. Any of them may have ended the token. */
  answers: number;
}

/** Null if the token is no player's, and undefined if the server does not say. */
async function ownerOf(token: string): Promise<string | null | undefined> {
  if (!isToken(token)) return null;
  const response = await fetch('/graphql', {
    method: 'POST',
    credentials: 'omit',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ query: print(ViewerDocument) }),
  });
  const { data, errors } = (await response.json()) as FormattedExecutionResult<ViewerQuery>;
  return errors ? undefined : (data?.viewer?.user.name ?? null);
}

/** Says in whose name the next operation will run. */
function RunsAs({ token, answers }: RunsAsProps): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  if (token !== null) return <RunsAsToken key={token} token={token} answers={answers} />;
  if (!viewer) return t('explorer.runsAsNobody');
  return t.rich('explorer.runsAsViewer', {
    name: nameTag(viewer.user.name, 'font-bold'),
  });
}

function RunsAsToken({ token, answers }: RunsAsProps & { token: string }): ReactNode {
  const t = useTranslations();
  const [owner, setOwner] = useState<string | null>();
  useEffect(() => {
    const lookUp = (): void => void ownerOf(token).then(setOwner, noop);
    lookUp();
    // The token may have been revoked in another window.
    addEventListener('focus', lookUp);
    return () => removeEventListener('focus', lookUp);
  }, [token, answers]);

  if (owner === undefined) return t('explorer.runsWithToken');
  if (owner === null) return <b>{t('explorer.unknownToken')}</b>;
  return t.rich('explorer.runsAsOwner', { owner: nameTag(owner, 'font-bold') });
}
