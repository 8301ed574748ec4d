import type { ReactNode } from 'react';
import type { Translate } from '#words';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { LeaderboardDocument, LeaderboardOpeningDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import type { Query } from '@/ui/shared/lists/query';
import { Pager } from '@/ui/shared/lists/pager';
import { orFirstPage, placeIn } from '@/ui/shared/lists/place';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { AllWords } from '@/ui/shared/words/all-words';
import { loadT } from '@/ui/shared/words/load';
import { type Board, boardAddress, boardIn } from './board';
import { BoardForm } from './board-form';
import { KindTabs, PeriodTabs, ViewTabs } from './board-tabs';
import { EmptyBoard } from './empty-board';
import { LiveRefresh } from './live-refresh';
import { PeriodBanner } from './period-banner';
import { RankingTable } from './ranking-table';

export async function Leaderboard({ query }: { query: Query }): Promise<ReactNode> {
  const t = await loadT();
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
    <Page title={t('Leaderboard')} lead={explanationOf(t, board)}>
      <div className="flex flex-col gap-3">
        <div className="flex flex-col flex-wrap justify-between gap-3 sm:flex-row">
          <PeriodTabs board={board} />
          <KindTabs board={board} shown={players} />
        </div>
        <div className="flex flex-col justify-between gap-3 lg:flex-row lg:items-end">
          <ViewTabs board={board} />
          <AllWords>
            <BoardForm board={board} />
          </AllWords>
        </div>
      </div>
      {period !== 'ALL_TIME' && rankingPeriod && lastTable && (
        <PeriodBanner board={board} kind={period} endsAt={rankingPeriod.endsAt} lastTable={lastTable.nodes} />
      )}
      <Panel className="flex flex-col gap-2 max-sm:px-2">
        {rows.length > 0 ? (
          <RankingTable
            caption={
              search ? t('Players whose name starts with {search}', { search }) : t('Players, best first')
            }
            order={order}
            rows={rows}
            own={belongs ? userRanking : null}
          />
        ) : (
          <EmptyBoard board={board} />
        )}
        {page && (
          <Pager label={t('Pages')} pageInfo={page.pageInfo} addressFor={(to) => boardAddress(board, to)} />
        )}
      </Panel>
      <p className="text-sm text-muted">
        {t(
          'Equal players share a rank. Draws do not count towards the win ratio. A rating with a question mark has not settled.',
        )}
      </p>
      <ApiProvider>
        <LiveRefresh shownVersion={totals.rankingsVersion} />
      </ApiProvider>
    </Page>
  );
}

function explanationOf(t: Translate, { order, minGames }: Board): string {
  if (order === 'RATING')
    return t(
      'Ranked by Glicko-2 rating, which weighs whom you beat; a rating is listed once it has settled, until its player stays away.',
    );
  if (!minGames)
    return t('Ranked by win ratio, then by fewer losses, then by more wins, so 1–0 stands above 99–1.');
  return t(
    'Ranked by win ratio, then by fewer losses, then by more wins, among players who have won or lost at least {count, plural, one {# game} other {# games}}.',
    { count: minGames },
  );
}
