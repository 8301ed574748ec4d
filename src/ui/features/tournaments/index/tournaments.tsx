import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { ClubTournamentListDocument, TournamentListsDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { CodeForm } from '@/ui/shared/forms/code-form';
import { clubPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { Page } from '@/ui/shared/kit/page';
import { FreshOnReturn } from '@/ui/shared/lists/fresh-on-return';
import { nameTag } from '@/ui/shared/players/name';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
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
            <CodeForm title={t('tournaments.joinATournament')} action="/t" />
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

/** One club's tournaments, and the form that makes another. */
export async function ClubTournaments({ id }: { id: string }): Promise<ReactNode> {
  const [t, answer] = await Promise.all([
    getTranslations(),
    serverQuery(ClubTournamentListDocument, { id }).catch(nullIfNotFound),
  ]);
  const club = answer?.club ?? notFound();
  return (
    <Page
      title={t('tournaments.tournaments')}
      lead={t.rich('tournaments.inClub', { name: nameTag(club.name, 'font-bold') })}
      actions={<LinkButton href={clubPath(club.id)}>{t('shared.backToClub')}</LinkButton>}
    >
      <ApiProvider>
        <div className="grid items-start gap-6 md:grid-cols-2">
          <NewTournament club={club.id} />
          <TournamentList title={t('tournaments.clubTournaments')} tournaments={club.tournaments.nodes} />
        </div>
      </ApiProvider>
      <FreshOnReturn renderingId={crypto.randomUUID()} />
    </Page>
  );
}
