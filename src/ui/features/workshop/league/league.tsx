import { orderBy } from 'es-toolkit';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { MATCH_ROUNDS } from '@/lib/bots/limits';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { LeagueDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { clubPath } from '@/ui/shared/games/game-path';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/loading';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { LinkTabs } from '@/ui/shared/kit/segmented';
import { cursorIn, orFirstPage, Pager } from '@/ui/shared/lists/pager';
import { hrefOf, type Query } from '@/ui/shared/lists/query';
import { Name } from '@/ui/shared/players/name';
import { BotFace } from '../bot-face';
import { BotLink, LeaguePlace } from '../bot-facts';
import { leaguePath } from '../paths';
import { Refresh } from '../refresh';
import { LazyOwnerTools } from './lazy-owner-tools';
import { LeagueTable, Podium } from './league-table';

export async function League({ query }: { query: Query }): Promise<ReactNode> {
  const clubId = query.club || undefined;
  const cursor = cursorIn(query);
  const t = await getTranslations();
  const { botLeague, viewer, botHosting } =
    (await serverQuery(LeagueDocument, { club: clubId, ...cursor })
      .catch(nullIfNotFound)
      .catch(orFirstPage(leaguePath(clubId), cursor))) ?? notFound();
  const bots = botLeague.nodes;
  const clubs = viewer?.clubs ?? [];
  const club = clubs.find(({ id }) => id === clubId);
  const own = orderBy(viewer?.bots.filter((bot) => bot.club?.id === clubId) ?? [], ['publishedAt'], ['desc']);
  const tabs = [
    { id: undefined, label: t('workshop.siteLeague') },
    ...clubs.map(({ id, name }) => ({ id, label: <Name>{name}</Name> })),
  ];

  return (
    <Page
      title={t('workshop.league')}
      lead={t('workshop.leagueLead', { rounds: MATCH_ROUNDS })}
      actions={
        <>
          <LinkButton variant="primary" href={hrefOf('/workshop', { club: clubId })}>
            {own.length > 0 ? t('workshop.backToWorkshop') : t('workshop.writeBot')}
          </LinkButton>
          {club && <LinkButton href={clubPath(club.id)}>{t('workshop.toClub')}</LinkButton>}
        </>
      }
    >
      <Refresh busy={botHosting && [...bots, ...own].some(({ pending }) => pending > 0)} />
      {clubs.length > 0 && (
        <LinkTabs
          label={t('workshop.whichLeague')}
          tabs={tabs.map(({ id, label }) => ({ href: leaguePath(id), label, current: id === clubId }))}
        />
      )}
      {!botHosting && <Notice>{t('workshop.hostingOff')}</Notice>}
      {club?.botEntriesOpen === false && <Notice kind="warning">{t('workshop.entriesClosed')}</Notice>}
      {own.length > 0 && (
        <ul aria-label={t('workshop.yourBots')} className="flex gap-3 max-sm:overflow-x-auto sm:flex-wrap">
          {own.map((bot) => (
            <li
              key={bot.user.id}
              className="flex max-w-full shrink-0 items-center gap-3 rounded-2xl border-3 border-ink bg-gold px-3 py-2 text-ink **:outline-ink"
            >
              <BotFace name={bot.user.name} className="size-10" />
              <div className="min-w-0 leading-tight">
                <BotLink name={bot.user.name} />
                <p role="status" className="font-semibold">
                  <LeaguePlace bot={bot} />
                </p>
              </div>
            </li>
          ))}
        </ul>
      )}
      {!botLeague.pageInfo.hasPreviousPage && <Podium bots={bots} />}
      {bots.length === 0 ? (
        <Empty title={t('workshop.noBots')}>{t('workshop.noBotsHint')}</Empty>
      ) : (
        <Panel className="max-sm:px-2">
          <LeagueTable bots={bots} ownIds={own.map(({ user }) => user.id)} />
          <Pager
            label={t('workshop.pages')}
            pageInfo={botLeague.pageInfo}
            addressFor={(to) => hrefOf('/bots', { club: clubId, ...to })}
          />
          <p className="mt-4 text-sm text-muted">{t('workshop.columnsNote')}</p>
        </Panel>
      )}
      {club?.me.isOwner && <LazyOwnerTools club={club} />}
    </Page>
  );
}
