import { z } from 'zod';
import { LAST_TEXT } from '@/db/core/keyset';
import { type Board, type RankedUser, rankingPage, rankUser, searchPage } from '@/db/rankings/boards';
import { readTallies, type Tallies } from '@/db/rankings/totals';
import type { Period, RankingPeriod } from '@/lib/calendar';
import { nameKey, searchKey } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import type { GameRecord, PlayerKind, RankingOrder, RankKey } from '@/lib/ranking';
import { Refusal } from '@/lib/refusal';
import { SECOND } from '@/lib/time';
import { requireWithin } from '@/lib/within';
import type { Dependencies } from '../dependencies';
import type { Feed } from '../live/feed';
import { forEveryTopic, LiveQuery } from '../live/live-query';
import { type Page, pageOf, type PageRequest, textKey } from '../paging';

export interface PeriodRequest {
  period: RankingPeriod;
  previous: boolean;
}

export interface BoardRequest extends PeriodRequest {
  order: RankingOrder;
  minGames?: number | null;
  players: PlayerKind;
}

export interface Ranking extends GameRecord {
  rank: number | null;
  user: Profile;
}

export interface Totals extends Omit<Tallies, 'revisions'> {
  rankingsVersion: string;
}

const MIN_GAMES = { min: 0, max: 1_000_000 };

function present(user: RankedUser): Ranking {
  return { rank: user.rank, user, ...user.record };
}

export class Rankings {
  private readonly liveTotals: LiveQuery<void, Totals>;

  constructor(private readonly deps: Dependencies) {
    this.liveTotals = new LiveQuery(deps, {
      name: 'totals',
      everyMs: SECOND,
      read: () => this.totals().then(forEveryTopic),
    });
  }

  async of(name: string, request: BoardRequest): Promise<Ranking> {
    const [user] = await rankUser(this.deps.database, this.boardOf(request), nameKey(name));
    if (!user) throw new Refusal('NO_SUCH_USER');
    return present(user);
  }

  page(request: BoardRequest & PageRequest): Promise<Page<Ranking>> {
    const board = this.boardOf(request);
    return pageOf<RankedUser, [RankKey, string], Ranking>(request, {
      name: board.order,
      key: z.tuple([z.array(z.number()).max(3), textKey]),
      start: [[], ''],
      end: [[Number.MAX_SAFE_INTEGER], ''],
      fetch: (slice) => rankingPage(this.deps.database, board, slice),
      keyOf: (user) => [user.rankKey ?? [], user.nameKey],
      present,
    });
  }

  search(prefix: string, request: BoardRequest & PageRequest): Promise<Page<Ranking>> {
    const board = this.boardOf(request);
    return pageOf<RankedUser, [string, string], Ranking>(request, {
      name: 'search',
      key: z.tuple([textKey, textKey]),
      start: ['', ''],
      end: [LAST_TEXT, ''],
      fetch: (slice) => searchPage(this.deps.database, board, searchKey(prefix), slice),
      keyOf: (user) => [user.searchKey, user.nameKey],
      present,
    });
  }

  /** Null for all time. */
  period({ period, previous }: PeriodRequest): (Period & { timeZone: string }) | null {
    const { calendar, clock } = this.deps;
    if (period !== 'ALL_TIME')
      return { ...calendar.periodAt(period, clock(), previous ? -1 : 0), timeZone: calendar.timeZone };
    if (previous) throw new Refusal('PREVIOUS_WITHOUT_PERIOD');
    return null;
  }

  async totals(): Promise<Totals> {
    const { database, calendar, clock } = this.deps;
    const { revisions, ...counts } = await readTallies(database);
    // Weeks and months turn when a day does.
    const [today] = calendar.idsAt(clock());
    return { ...counts, rankingsVersion: [today, counts.users, counts.gamesFinished, revisions].join('/') };
  }

  watchTotals(): Promise<Feed<Totals>> {
    return this.liveTotals.subscribe(undefined, (totals) => totals);
  }

  private boardOf(request: BoardRequest): Board {
    const { order, minGames, period, players } = request;
    if (order === 'RATING' && minGames) throw new Refusal('MIN_GAMES_WITH_RATING');
    if (order === 'RATING' && period !== 'ALL_TIME') throw new Refusal('PERIOD_WITH_RATING');
    const periodId = this.period(request)?.id ?? null;
    return { order, players, periodId, minGames: requireWithin('minGames', minGames ?? 0, MIN_GAMES) };
  }
}
