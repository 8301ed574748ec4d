import clsx from 'clsx';
import { orderBy } from 'es-toolkit';
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { MATCH_ROUNDS } from '@/lib/bots/limits';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { type LeagueBotFragment, LeagueDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { clubPath } from '@/ui/shared/games/game-path';
import { Badge } from '@/ui/shared/kit/badge';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/loading';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { FilterTabs } from '@/ui/shared/lists/filter-tabs';
import { cursorIn, orFirstPage, Pager } from '@/ui/shared/lists/pager';
import { hrefOf, type Query } from '@/ui/shared/lists/query';
import { RankTable } from '@/ui/shared/lists/rank-table';
import { Name, nameTag } from '@/ui/shared/players/name';
import { BotFace } from '../bot-face';
import { BotLink, Lead, LeaguePlace, MatchProgress } from '../bot-facts';
import { leaguePath } from '../paths';
import { Refresh } from '../refresh';
import { LazyOwnerTools } from './lazy-owner-tools';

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
        <FilterTabs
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

function LeagueTable({ bots, ownIds }: { bots: LeagueBotFragment[]; ownIds: string[] }): ReactNode {
  const t = useTranslations();
  const widest = Math.max(1, ...bots.map(({ meanNet }) => Math.abs(meanNet ?? 0)));
  const meanCell = ({ meanNet }: LeagueBotFragment): ReactNode => (
    <div className="flex items-center justify-end gap-3 font-bold">
      <Bar share={(meanNet ?? 0) / widest} />
      <span className="md:w-18">
        <Lead of={meanNet} decimals={1} />
      </span>
    </div>
  );
  return (
    <div className="text-sm sm:text-lg">
      <RankTable
        caption={t('workshop.league')}
        words={{
          rank: t('workshop.columns.rank'),
          name: t('workshop.columns.bot'),
          unranked: t('rankings.unranked'),
        }}
        rows={bots}
        isOwn={({ user }) => ownIds.includes(user.id)}
        nameCell={(bot) => <BotAndAuthor bot={bot} />}
        columns={[
          { title: t('workshop.columns.mean'), className: 'md:w-2/5', cell: meanCell },
          { title: t('workshop.columns.worst'), className: 'w-0', cell: (bot) => <Lead of={bot.worstNet} /> },
        ]}
      />
    </div>
  );
}

function BotAndAuthor({ bot }: { bot: LeagueBotFragment }): ReactNode {
  const t = useTranslations();
  return (
    <div className="flex items-center gap-2 sm:gap-3">
      <BotFace name={bot.user.name} className="size-8 sm:size-10" />
      <div className="min-w-0 leading-tight">
        <BotLink name={bot.user.name} />{' '}
        {bot.open && <Badge className="max-sm:hidden">{t('workshop.openSource')}</Badge>}
        <p className="line-clamp-1 text-sm break-all text-muted">
          {t.rich('workshop.by', { author: nameTag(bot.authorName) })}
        </p>
        {bot.rank === null && <MatchProgress bot={bot} />}
      </div>
    </div>
  );
}

/** Grows from the middle: `share` is from −1 to 1. */
function Bar({ share }: { share: number }): ReactNode {
  return (
    <span className="relative h-5 grow max-md:hidden">
      <span
        style={{ width: `${50 * Math.abs(share)}%` }}
        className={clsx(
          'absolute inset-y-0 border-2 border-ink transition-[width]',
          share < 0 ? 'right-1/2 rounded-l-full bg-red' : 'left-1/2 rounded-r-full bg-green',
        )}
      />
    </span>
  );
}

const STEPS = [
  { column: 'col-start-2', face: 'size-18 sm:size-28', block: 'h-18 bg-gold sm:h-24' },
  { column: 'col-start-1', face: 'size-14 -rotate-6 sm:size-22', block: 'h-13 bg-cream sm:h-17' },
  { column: 'col-start-3', face: 'size-14 rotate-6 sm:size-22', block: 'h-10 bg-red sm:h-13' },
];

/** The first three, as a poster. The table says the same, so screen readers skip it. */
function Podium({ bots }: { bots: LeagueBotFragment[] }): ReactNode {
  const placed = bots.filter(({ rank }) => rank !== null);
  if (placed.length < STEPS.length) return null;
  return (
    <div
      aria-hidden
      className="overflow-clip rounded-3xl border-4 border-ink bg-blue bg-[repeating-conic-gradient(at_50%_100%,#fff3_0_7.5deg,#fff0_0_15deg)] px-2 pt-4 text-ink shadow-poster dark:border-line"
    >
      <div className="mx-auto grid max-w-2xl grid-cols-3 items-end gap-2">
        {STEPS.map(({ column, face, block }, place) => {
          const bot = placed[place];
          return (
            bot && (
              <div
                key={bot.user.id}
                className={clsx('row-start-1 flex min-w-0 animate-pop flex-col items-center', column)}
              >
                <Name className="max-w-full truncate font-extrabold sm:text-2xl">{bot.user.name}</Name>
                <BotFace name={bot.user.name} className={face} />
                <p
                  className={clsx(
                    'grid w-full place-content-center rounded-t-xl border-3 border-b-0 border-ink font-display text-xl sm:text-3xl',
                    block,
                  )}
                >
                  <Lead of={bot.meanNet} decimals={1} />
                </p>
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}
