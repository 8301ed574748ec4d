import type { ReactNode } from 'react';
import { isolate } from '@/lib/isolate';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { LeaderboardDocument, LeaderboardOpeningDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import type { Query } from '@/ui/shared/lists/query';
import { countOf } from '@/ui/shared/kit/format';
import { Pager } from '@/ui/shared/lists/pager';
import { orFirstPage, placeIn } from '@/ui/shared/lists/place';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { type Board, boardAddress, boardIn } from './board';
import { BoardForm } from './board-form';
import { KindTabs, PeriodTabs, ViewTabs } from './board-tabs';
import { EmptyBoard } from './empty-board';
import { LiveRefresh } from './live-refresh';
import { PeriodBanner } from './period-banner';
import { RankingTable } from './ranking-table';

export async function Leaderboard({ query }: { query: Query }): Promise<ReactNode> {
  const board = boardIn(query);
  const place = placeIn(query);
  const { order, minGames, period, previous, search } = board;
  const view = { order, minGames, period, previous };
  // The version comes first: a game that ends in between then causes a refresh instead of being missed.
  const [{ totals, people }, viewer] = await Promise.all([
    serverQuery(LeaderboardOpeningDocument, view),
    loadViewer(),
  ]);
  const players = board.players ?? (people.nodes.length > 0 && !search ? 'PEOPLE' : 'EVERYONE');
  const { userRankings, searchUsers, userRanking, rankingPeriod, lastTable } = await serverQuery(
    LeaderboardDocument,
    {
      ...view,
      ...place,
      players,
      prefix: search,
      searching: search !== '',
      hasPeriod: period !== 'ALL_TIME',
      viewerName: viewer?.user.name ?? '',
      signedIn: viewer !== null,
    },
  ).catch(orFirstPage(boardAddress(board), place));
  const page = searchUsers ?? userRankings;
  const rows = page?.nodes ?? [];
  const belongs = players === 'EVERYONE' || userRanking?.user.isBot === (players === 'BOTS');

  return (
    <Page title="Leaderboard" lead={explanationOf(board)}>
      <div className="flex flex-col gap-3">
        <div className="flex flex-col flex-wrap justify-between gap-3 sm:flex-row">
          <PeriodTabs board={board} />
          <KindTabs board={board} shown={players} />
        </div>
        <div className="flex flex-col justify-between gap-3 lg:flex-row lg:items-end">
          <ViewTabs board={board} />
          <BoardForm board={board} />
        </div>
      </div>
      {period !== 'ALL_TIME' && rankingPeriod && lastTable && (
        <PeriodBanner board={board} kind={period} endsAt={rankingPeriod.endsAt} lastTable={lastTable.nodes} />
      )}
      <Panel className="flex flex-col gap-2 max-sm:px-2">
        {rows.length > 0 ? (
          <RankingTable
            caption={search ? `Players whose name starts with ${isolate(search)}` : 'Players, best first'}
            order={order}
            rows={rows}
            own={belongs ? userRanking : null}
          />
        ) : (
          <EmptyBoard board={board} />
        )}
        {page && (
          <Pager label="Pages" pageInfo={page.pageInfo} addressFor={(to) => boardAddress(board, to)} />
        )}
      </Panel>
      <p className="text-sm text-muted">
        Equal players share a rank. Draws do not count towards the win ratio. A rating with a question mark
        has not settled.
      </p>
      <ApiProvider>
        <LiveRefresh shownVersion={totals.rankingsVersion} />
      </ApiProvider>
    </Page>
  );
}

function explanationOf({ order, minGames }: Board): string {
  if (order === 'RATING')
    return 'Ranked by Glicko-2 rating, which weighs whom you beat; a rating is listed once it has settled, until its player stays away.';
  const rule = 'Ranked by win ratio, then by fewer losses, then by more wins';
  return minGames
    ? `${rule}, among players who have won or lost at least ${countOf(minGames, 'game')}.`
    : `${rule}, so 1–0 stands above 99–1.`;
}
