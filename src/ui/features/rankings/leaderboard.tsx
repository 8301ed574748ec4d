import { getFormatter, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import type { Translate } from '@/lib/words/catalogue';
import { LeaderboardDocument, LeaderboardOpeningDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';
import { cursorIn, orFirstPage, Pager } from '@/ui/shared/lists/pager';
import type { Query } from '@/ui/shared/lists/query';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { type Board, boardAddress, boardIn } from './board';
import { BoardForm } from './board-form';
import { KindTabs, PeriodTabs, ViewTabs } from './board-tabs';
import { EmptyBoard } from './empty-board';
import { LiveRankings } from './live-refresh';
import { PeriodBanner } from './period-banner';
import { RankingTable } from './ranking-table';
import { loadUnseenResult, SpoilerGuard } from './spoiler-guard';

export async function Leaderboard({ query }: { query: Query }): Promise<ReactNode> {
  const t = await getTranslations();
  const format = await getFormatter();
  const board = boardIn(query);
  const cursor = cursorIn(query);
  const { order, minGames, period, previous, search } = board;
  const view = { order, minGames, period, previous };
  // The version is read before the table, so that a game that ends in between causes a refresh.
  const [{ totals, people }, viewer, unseen] = await Promise.all([
    serverQuery(LeaderboardOpeningDocument, view),
    loadViewer(),
    loadUnseenResult(),
  ]);
  const players = board.players ?? (people.nodes.length > 0 && !search ? 'PEOPLE' : 'EVERYONE');
  const { userRankings, searchUsers, userRanking, rankingPeriod, lastTable } = await serverQuery(
    LeaderboardDocument,
    {
      ...view,
      ...cursor,
      players,
      prefix: search,
      searching: search !== '',
      hasPeriod: period !== 'ALL_TIME',
      viewerName: viewer?.user.name ?? '',
      signedIn: viewer !== null,
    },
  ).catch(orFirstPage(boardAddress(board), cursor));
  const page = searchUsers ?? userRankings;
  const rows = page?.nodes ?? [];
  const ownKindShown = players === 'EVERYONE' || userRanking?.user.isBot === (players === 'BOTS');

  return (
    <Page
      title={
        previous && period !== 'ALL_TIME' ? t(`rankings.previousTitles.${period}`) : t('rankings.leaderboard')
      }
    >
      <div className="flex flex-col gap-1.5 max-sm:-my-3 sm:gap-3">
        <div className="flex flex-col flex-wrap justify-between gap-1.5 sm:flex-row">
          <PeriodTabs board={board} />
          <KindTabs board={board} shown={players} />
        </div>
        <div className="flex flex-col justify-between gap-1.5 sm:gap-3 lg:flex-row lg:items-end">
          <ViewTabs board={board} />

          <BoardForm board={board} />
        </div>
      </div>
      <SpoilerGuard unseen={unseen}>
        {period !== 'ALL_TIME' && rankingPeriod && lastTable && (
          <PeriodBanner
            board={board}
            kind={period}
            endsAt={rankingPeriod.endsAt}
            lastTable={lastTable.nodes}
          />
        )}
        <Panel className="flex flex-col gap-2 max-sm:p-2">
          {rows.length > 0 ? (
            <RankingTable
              caption={
                search
                  ? t('rankings.searchCaption', { search: isolate(search) })
                  : t('rankings.playersBestFirst')
              }
              order={order}
              rows={rows}
              own={ownKindShown ? userRanking : null}
            />
          ) : (
            <EmptyBoard board={board} />
          )}
          {page && (
            <Pager
              label={t('rankings.pages')}
              pageInfo={page.pageInfo}
              addressFor={(to) => boardAddress(board, to)}
            />
          )}
        </Panel>
      </SpoilerGuard>
      <p className="order-last text-muted">
        {explanationOf(t, board)} {t('rankings.footnote')}
      </p>
      <dl className="order-last grid gap-4 sm:grid-cols-3 sm:gap-6">
        <Stat label={t('rankings.players')}>{format.number(totals.users)}</Stat>
        <Stat label={t('rankings.gamesFinished')}>{format.number(totals.gamesFinished)}</Stat>
        <Stat label={t('rankings.gamesBeingPlayed')}>{format.number(totals.gamesPlaying)}</Stat>
      </dl>
      <ApiProvider>
        <LiveRankings shownVersion={totals.rankingsVersion} />
      </ApiProvider>
    </Page>
  );
}

function explanationOf(t: Translate, { order, minGames }: Board): string {
  if (order === 'RATING') return t('rankings.byRatingLead');
  if (!minGames) return t('rankings.byRecordLead');
  return t('rankings.byRecordMinGamesLead', { count: minGames });
}
