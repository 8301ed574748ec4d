import { useTranslations } from 'next-intl';
import { getFormatter, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { PeriodKind } from '@/lib/calendar';
import { isolate } from '@/lib/isolate';
import type { PlayerKind } from '@/lib/ranking';
import type { Translate } from '@/lib/words/catalogue';
import {
  LeaderboardDocument,
  LeaderboardOpeningDocument,
  type LeaderboardQuery,
} from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { LinkButton } from '@/ui/shared/kit/button';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { LinkProgress } from '@/ui/shared/kit/progress';
import { Stat } from '@/ui/shared/kit/stat';
import { FilterTabs } from '@/ui/shared/lists/filter-tabs';
import { cursorIn, orFirstPage, Pager } from '@/ui/shared/lists/pager';
import type { Query } from '@/ui/shared/lists/query';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { loadViewer } from '@/ui/shared/viewer/load-viewer';
import { type Board, boardAddress, boardIn, MIN_GAMES } from './board';
import { BoardForm } from './board-form';
import { LiveRankings } from './live-refresh';
import { EmptyBoard, RankingTable } from './ranking-table';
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
      <BoardControls board={board} shown={players} />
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

const PERIODS = ['TODAY', 'THIS_WEEK', 'THIS_MONTH', 'ALL_TIME'] as const;
const KINDS = ['PEOPLE', 'BOTS', 'EVERYONE'] as const;

/** All that chooses which leaderboard is shown. `shown` is the kind of player on it now. */
function BoardControls({ board, shown }: { board: Board; shown: PlayerKind }): ReactNode {
  const t = useTranslations();
  const { minGames = MIN_GAMES.usual } = board;
  const tab = (label: string, change: Partial<Board>, current?: boolean) => {
    const href = boardAddress({ ...board, ...change });
    return { label, href, current: current ?? href === boardAddress(board) };
  };
  const periods = PERIODS.map((period) =>
    tab(t(`rankings.periodNames.${period}`), {
      period,
      previous: false,
      order: period === 'ALL_TIME' ? board.order : 'RECORD',
    }),
  );
  const kinds = KINDS.map((players) => tab(t(`rankings.kinds.${players}`), { players }, players === shown));
  const views = [
    tab(t('rankings.record'), { order: 'RECORD', minGames: undefined }),
    tab(t('rankings.withMinGames', { minGames }), { order: 'RECORD', minGames }),
    tab(t('rankings.rating'), { order: 'RATING', minGames: undefined, period: 'ALL_TIME', previous: false }),
  ];
  return (
    <div className="flex flex-col gap-1.5 max-sm:-my-3 sm:gap-3">
      <div className="flex flex-col flex-wrap justify-between gap-1.5 sm:flex-row">
        <FilterTabs label={t('rankings.periods')} tabs={periods} />
        <FilterTabs label={t('rankings.players')} tabs={kinds} />
      </div>
      <div className="flex flex-col justify-between gap-1.5 sm:gap-3 lg:flex-row lg:items-end">
        <FilterTabs label={t('rankings.views')} tabs={views} />
        <BoardForm board={board} />
      </div>
    </div>
  );
}

/** One fewer than the page asks for, so that it can tell when there are more. */
const WINNERS_NAMED = 10;

const CARD = 'min-w-0 rounded-2xl border-3 px-4 py-3 shadow-poster';

interface PeriodBannerProps {
  board: Board;
  kind: PeriodKind;
  endsAt: string;
  lastTable: NonNullable<LeaderboardQuery['lastTable']>['nodes'];
}

function PeriodBanner({ board, kind, endsAt, lastTable }: PeriodBannerProps): ReactNode {
  const t = useTranslations();

  const winners = lastTable.filter(({ rank }) => rank === 1);
  const [best] = winners;
  return (
    <dl className="grid gap-4 max-md:order-last md:grid-cols-2">
      <div className={`${CARD} border-line bg-surface`}>
        <dt className="font-display text-xl">
          {t(board.previous ? `rankings.ended.${kind}` : `rankings.ends.${kind}`)}
        </dt>
        <dd className="text-lg font-bold">
          <LocalTime moment={endsAt} form="minute" />
        </dd>
      </div>
      <div className={`${CARD} border-ink bg-gold text-ink **:outline-ink`}>
        <dt className="font-display text-xl">
          {t(`rankings.winners.${kind}`, { count: winners.length || 1 })}
        </dt>
        <dd className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 text-lg">
          {best ? (
            <p className="min-w-0">
              {winners.slice(0, WINNERS_NAMED).map(({ user }) => (
                <span key={user.id}>
                  <PlayerLink user={user} />,{' '}
                </span>
              ))}
              {winners.length > WINNERS_NAMED && `${t('rankings.andMore')} `}
              <span className="whitespace-nowrap">
                {t(winners.length > 1 ? 'rankings.eachWithRecord' : 'rankings.withWinsLosses', {
                  wins: best.wins,
                  losses: best.losses,
                })}
              </span>
            </p>
          ) : (
            t('rankings.noWinner')
          )}
          {best && !board.previous && (
            <LinkButton href={boardAddress({ ...board, previous: true, search: '' })} size="small">
              {t('rankings.finalTable')}
              <LinkProgress />
            </LinkButton>
          )}
        </dd>
      </div>
    </dl>
  );
}
