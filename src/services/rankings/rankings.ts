import { z } from 'zod';
import { type Board, type RankedUser, rankingPage, rankUser, searchPage } from '@/db/rankings/boards';
import { readTotals, type Totals } from '@/db/rankings/totals';
import { requireWithin } from '@/lib/limits';
import { nameKey, searchKey } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import type { RankingOrder, RankKey } from '@/lib/ranking';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';
import type { Feed } from '../feeds/latest-feed';
import { PolledFeed } from '../feeds/polled-feed';
import { type Page, pageOf, type PageRequest, textKey } from '../paging';

export interface BoardRequest {
  order: RankingOrder;
  minGames?: number | null;
}

export interface Ranking {
  rank: number | null;
  user: Profile;
}

const MIN_GAMES = { min: 0, max: 1_000_000 };

function boardOf({ order, minGames }: BoardRequest): Board {
  if (minGames && order === 'RATING') {
    throw new Refusal('MIN_GAMES_WITH_RATING');
  }
  return { order, minGames: requireWithin('minGames', minGames ?? 0, MIN_GAMES) };
}

function present(user: RankedUser): Ranking {
  return { rank: user.rank, user };
}

export class Rankings {
  readonly totalsFeed = new PolledFeed<Totals>(
    () => this.totals(),
    (totals) => JSON.stringify(totals),
  );

  constructor(private readonly deps: Dependencies) {}

  async of(name: string, request: BoardRequest): Promise<Ranking> {
    const [user] = await rankUser(this.deps.database, boardOf(request), nameKey(name));
    if (!user) throw new Refusal('NO_SUCH_USER');
    return present(user);
  }

  page(request: BoardRequest & PageRequest): Promise<Page<Ranking>> {
    const board = boardOf(request);
    return pageOf<RankedUser, [RankKey, string], Ranking>(request, {
      name: board.order,
      key: z.tuple([z.array(z.number()).max(3), textKey]),
      start: [[], ''],
      fetch: (after, limit) => rankingPage(this.deps.database, board, after, limit),
      keyOf: (user) => [user.rankKey ?? [], user.nameKey],
      present,
    });
  }

  search(prefix: string, request: BoardRequest & PageRequest): Promise<Page<Ranking>> {
    const board = boardOf(request);
    return pageOf<RankedUser, [string, string], Ranking>(request, {
      name: 'search',
      key: z.tuple([textKey, textKey]),
      start: ['', ''],
      fetch: (after, limit) => searchPage(this.deps.database, board, searchKey(prefix), after, limit),
      keyOf: (user) => [user.searchKey, user.nameKey],
      present,
    });
  }

  totals(): Promise<Totals> {
    return readTotals(this.deps.database);
  }

  watchTotals(): Promise<Feed<Totals>> {
    return this.totalsFeed.subscribe(undefined, (totals) => totals);
  }
}
