import type { ReactNode } from 'react';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { LeaderboardDocument, LeaderboardTotalsDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import type { Query } from '@/ui/shared/lists/query';
import { FilterTabs } from '@/ui/shared/lists/filter-tabs';
import { countOf } from '@/ui/shared/kit/format';
import { Pager } from '@/ui/shared/lists/pager';
import { cursorOf, orFirstPage } from '@/ui/shared/lists/trail';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { type Board, boardAddress, boardIn, MIN_GAMES } from './board';
import { BoardForm } from './board-form';
import { EmptyBoard } from './empty-board';
import { LiveRefresh } from './live-refresh';
import { RankingTable } from './ranking-table';

export async function Leaderboard({ query }: { query: Query }): Promise<ReactNode> {
  const board = boardIn(query);
  const { order, minGames, search } = board;
  // The totals come first: a game that ends in between then causes a refresh instead of being missed.
  const [{ totals }, viewer] = await Promise.all([serverQuery(LeaderboardTotalsDocument, {}), loadViewer()]);
  const { userRankings, searchUsers, userRanking } = await serverQuery(LeaderboardDocument, {
    order,
    minGames,
    after: cursorOf(query.after),
    prefix: search,
    searching: search !== '',
    viewerName: viewer?.user.name ?? '',
    signedIn: viewer !== null,
  }).catch(orFirstPage(boardAddress(board), query.after));
  const page = searchUsers ?? userRankings;
  const rows = page?.nodes ?? [];

  return (
    <Page title="Leaderboard" lead={explanationOf(board)}>
      <div className="flex flex-col justify-between gap-4 lg:flex-row lg:items-end">
        <FilterTabs label="Views" tabs={viewsBeside(board)} />
        <BoardForm board={board} />
      </div>
      <Panel className="flex flex-col gap-2 max-sm:px-2">
        {rows.length === 0 && <EmptyBoard board={board} />}
        {(rows.length > 0 || userRanking) && (
          <RankingTable
            caption={search ? `Players whose name starts with ${search}` : 'Players, best first'}
            order={order}
            rows={rows}
            own={userRanking}
          />
        )}
        {page && (
          <Pager
            label="Pages"
            trail={query.after}
            pageInfo={page.pageInfo}
            addressFor={(after) => boardAddress(board, after)}
          />
        )}
      </Panel>
      <p className="text-sm text-muted">
        Equal players share a rank. Draws do not count towards the win ratio. A rating with a question mark
        has not settled yet.
      </p>
      <ApiProvider>
        <LiveRefresh {...totals} />
      </ApiProvider>
    </Page>
  );
}

function explanationOf({ order, minGames }: Board): string {
  if (order === 'RATING')
    return 'Ranked by Glicko-2 rating, which weighs whom you beat; a rating is listed once it has settled.';
  const rule = 'Ranked by win ratio, then by fewer losses, then by more wins';
  return minGames
    ? `${rule}, among players who have won or lost at least ${countOf(minGames, 'game')}.`
    : `${rule}, so 1–0 stands above 99–1.`;
}

function viewsBeside(board: Board): { label: string; href: string; current: boolean }[] {
  const { search, minGames = MIN_GAMES.usual } = board;
  const views: [string, Board][] = [
    ['Record', { order: 'RECORD', search }],
    [`${minGames}+ games`, { order: 'RECORD', minGames, search }],
    ['Rating', { order: 'RATING', search }],
  ];
  return views.map(([label, view]) => ({
    label,
    href: boardAddress(view),
    current: boardAddress(view) === boardAddress(board),
  }));
}
