import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { BotSourceDocument, WorkshopDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import type { Query } from '@/ui/shared/lists/query';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { leaguePath } from '../paths';
import { Bench } from './bench';
import type { Draft } from './draft';
import { OwnBots } from './own-bots';

/** A draft of a published bot, if the viewer may read it. Only their own keeps its name. */
async function draftOf(name: string): Promise<Draft | null> {
  const [found, viewer] = await Promise.all([
    serverQuery(BotSourceDocument, { name }).catch(nullIfNotFound),
    loadViewer(),
  ]);
  const bot = found?.hostedBot;
  if (!bot?.source) return null;
  // The editor holds every line ending as \n.
  const source = bot.source.replace(/\r\n?/g, '\n');
  return { source, edited: false, name: bot.author.id === viewer?.user.id ? bot.user.name : '' };
}

export async function Workshop({ query: { from, club } }: { query: Query }): Promise<ReactNode> {
  const [t, { viewer, botHosting }, offered] = await Promise.all([
    getTranslations(),
    serverQuery(WorkshopDocument, {}),
    from ? draftOf(from) : null,
  ]);
  return (
    <Page
      title={t('workshop.title')}
      lead={t('workshop.lead')}
      actions={
        <>
          <LinkButton size="small" href={leaguePath(club)}>
            {t('workshop.league')}
          </LinkButton>
          <LinkButton size="small" href="/docs/write-a-bot">
            {t('workshop.guide')}
          </LinkButton>
        </>
      }
    >
      {!botHosting && <Notice>{t('workshop.hostingOff')}</Notice>}
      {from && !offered && <Notice kind="warning">{t('workshop.cannotStartFrom')}</Notice>}
      <Bench author={viewer} mayPublish={botHosting} offered={offered} />
      <OwnBots bots={viewer?.bots ?? []} />
    </Page>
  );
}
