import { useApolloClient } from '@apollo/client/react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { explain } from '@/ui/shared/api/explain';
import { type LeagueClubFragment, SetBotEntriesDocument } from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Button } from '@/ui/shared/kit/button';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { downloadCrossTable, downloadSources } from './downloads';

export function OwnerTools({ club: { id, botEntriesOpen } }: { club: LeagueClubFragment }): ReactNode {
  const t = useTranslations();
  return (
    <ApiProvider>
      <Panel title={t('workshop.forOwners')}>
        <p className="mb-4 max-w-prose text-muted">{t('workshop.forOwnersHint')}</p>
        <div className="flex flex-wrap items-end gap-4">
          <ChangeForm
            mutation={SetBotEntriesDocument}
            given={{ club: id, open: !botEntriesOpen }}
            submit={botEntriesOpen ? t('workshop.closeEntries') : t('workshop.openEntries')}
          />
          <Download club={id} save={downloadCrossTable} label={t('workshop.crossTable')} />
          <Download club={id} save={downloadSources} label={t('workshop.allSources')} />
        </div>
      </Panel>
    </ApiProvider>
  );
}

function Download({
  club,
  save,
  label,
}: {
  club: string;
  save: typeof downloadCrossTable;
  label: string;
}): ReactNode {
  const t = useTranslations();
  const client = useApolloClient();
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function download(): Promise<void> {
    if (busy) return;
    setBusy(true);
    setProblem(undefined);
    await save(client, club, t).catch((error: unknown) => setProblem(explain(t, error).message));
    setBusy(false);
  }

  return (
    <>
      <Button disabled={!useHydrated()} busy={busy} onClick={() => void download()}>
        {label}
      </Button>
      {problem && (
        <Notice kind="error" className="order-last w-full">
          {problem}
        </Notice>
      )}
    </>
  );
}
