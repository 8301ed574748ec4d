import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { TournamentListsDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { Page } from '@/ui/shared/kit/page';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { CodeForm } from '../code-form';
import { NewTournament } from './new-tournament';
import { TournamentList } from './tournament-list';

export async function Tournaments(): Promise<ReactNode> {
  const [t, { viewer, listedTournaments }] = await Promise.all([
    getTranslations(),
    serverQuery(TournamentListsDocument, {}),
  ]);
  return (
    <Page title={t('tournaments.tournaments')} lead={t('tournaments.description')}>
      <ApiProvider>
        <div className="grid items-start gap-6 md:grid-cols-2">
          <div className="grid gap-6">
            <CodeForm />
            <TournamentList
              title={t('tournaments.list.yourTournaments')}
              tournaments={viewer?.tournaments ?? []}
            />
            <TournamentList title={t('tournaments.list.openToAll')} tournaments={listedTournaments.nodes} />
          </div>
          <NewTournament />
        </div>
      </ApiProvider>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </Page>
  );
}
