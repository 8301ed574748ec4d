import type { ApolloClient } from '@apollo/client';
import { strToU8, zipSync } from 'fflate';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HOUSE } from '@/lib/house/roster';
import type { Translate } from '@/lib/words/catalogue';
import {
  BotScoresDocument,
  ClubBotsDocument,
  type ClubBotsQuery,
  type LeagueClubFragment,
  SetBotEntriesDocument,
} from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Panel } from '@/ui/shared/kit/panel';
import { saveCsv, saveFile } from '@/ui/shared/kit/save-file';
import { DownloadButton, queryAllPages } from '@/ui/shared/lists/download';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';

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
          <DownloadButton save={(client) => downloadCrossTable(client, id, t)}>
            {t('workshop.crossTable')}
          </DownloadButton>
          <DownloadButton save={(client) => downloadSources(client, id)}>
            {t('workshop.allSources')}
          </DownloadButton>
        </div>
      </Panel>
    </ApiProvider>
  );
}

function botsOf(client: ApolloClient, club: string): Promise<ClubBotsQuery['botLeague']['nodes']> {
  return queryAllPages(client, ClubBotsDocument, { club }, ({ botLeague }) => botLeague);
}

/** A bot's net rounds, by opponent. */
async function netsOf(client: ApolloClient, name: string): Promise<Map<string, number>> {
  const results = await queryAllPages(client, BotScoresDocument, { name }, (data) => data.hostedBot?.results);
  return new Map(results.map(({ opponent, won, lost }) => [opponent.name, won - lost]));
}

/** A row for each bot, with its net rounds against each opponent. */
async function downloadCrossTable(client: ApolloClient, club: string, t: Translate): Promise<void> {
  const bots = await botsOf(client, club);
  const opponents = [...bots.map(({ user }) => user), ...HOUSE].map(({ name }) => name);
  const headings = (['rank', 'bot', 'author', 'mean', 'worst'] as const).map((key) =>
    t(`workshop.columns.${key}`),
  );
  const rows = [];
  for (const { rank, user, authorName, meanNet, worstNet } of bots) {
    const nets = await netsOf(client, user.name);
    const against = opponents.map((name) => nets.get(name) ?? null);
    rows.push([rank, user.name, authorName, meanNet, worstNet, ...against]);
  }
  await saveCsv([[...headings, ...opponents], ...rows], 'roshambo-league.csv');
}

async function downloadSources(client: ApolloClient, club: string): Promise<void> {
  const bots = await botsOf(client, club);
  // The id keeps apart two names that differ only in what a file's name cannot hold.
  const files = bots.map(({ user, authorName, source }) => {
    const name = `${authorName} - ${user.name}`.replace(/^\.|[^\p{L}\p{M}\p{N} .-]/gu, '_');
    return [`${name} (${user.id}).js`, strToU8(source ?? '')] as const;
  });
  saveFile(new Blob([zipSync(Object.fromEntries(files))], { type: 'application/zip' }), 'roshambo-bots.zip');
}
