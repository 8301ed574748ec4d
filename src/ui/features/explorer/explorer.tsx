'use client';

import { useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { type ReactNode, useReducer, useState } from 'react';
import { Loading } from '@/ui/shared/kit/loading';
import { Page } from '@/ui/shared/kit/page';
import { RunsAs } from './runs-as';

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
