import type { ReactNode } from 'react';
import { TournamentListsDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { Page } from '@/ui/shared/kit/page';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { loadT } from '@/ui/shared/words/load';
import { CodeForm } from '../code-form';
import { NewTournament } from './new-tournament';
import { TournamentList } from './tournament-list';

export async function Tournaments(): Promise<ReactNode> {
  const [t, { viewer, listedTournaments }] = await Promise.all([
    loadT(),
    serverQuery(TournamentListsDocument, {}),
  ]);
  return (
    <Page
      title={t('Tournaments')}
      lead={t('Put a QR code on a big screen, and everyone plays from their phone.')}
    >
      <ApiProvider>
        <div className="grid items-start gap-6 md:grid-cols-2">
          <div className="grid gap-6">
            <CodeForm />
            <TournamentList title={t('Your tournaments')} tournaments={viewer?.tournaments ?? []} />
            <TournamentList title={t('Open to all')} tournaments={listedTournaments.nodes} />
          </div>
          <NewTournament />
        </div>
      </ApiProvider>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </Page>
  );
}
