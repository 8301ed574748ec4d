import { clamp, findKey } from 'es-toolkit';
import type { RankingPeriod } from '@/lib/calendar';
import type { PlayerKind, RankingOrder } from '@/lib/ranking';
import type { PageCursor } from '@/ui/shared/lists/pager';
import { hrefOf, type Query } from '@/ui/shared/lists/query';

export const MIN_GAMES = { min: 1, max: 1_000_000, usual: 10 };

/** Which leaderboard an address asks for. */
export interface Board {
  order: RankingOrder;
  minGames?: number;
  period: RankingPeriod;
  previous: boolean;
  /** Undefined until the reader chooses, when the page picks people if any are ranked. */
  players?: PlayerKind;
  search: string;
}

type QueryValues<Value extends string> = Record<Value, string | undefined>;

const PERIODS: QueryValues<RankingPeriod> = {
  ALL_TIME: undefined,
  TODAY: 'today',
  THIS_WEEK: 'week',
  THIS_MONTH: 'month',
};
const KINDS: QueryValues<PlayerKind> = { EVERYONE: 'everyone', PEOPLE: 'people', BOTS: 'bots' };

function parseValue<Value extends string>(values: QueryValues<Value>, typed = ''): Value | undefined {
  return findKey(values, (value) => value === typed.toLowerCase());
}

export function boardIn(query: Query): Board {
  const shared = { players: parseValue(KINDS, query.players), search: query.q?.trim() ?? '' };
  if (query.order?.toUpperCase() === 'RATING')
    return { ...shared, order: 'RATING', period: 'ALL_TIME', previous: false };
  const period = parseValue(PERIODS, query.period) ?? 'ALL_TIME';
  const minGames = clamp(Math.trunc(Number(query.min)), 0, MIN_GAMES.max) || undefined;
  return {
    ...shared,
    order: 'RECORD',
    minGames,
    period,
    previous: period !== 'ALL_TIME' && query.previous === '1',
  };
}

export function queryFor({ order, minGames, period, previous, players, search }: Board): Query {
  return {
    order: order === 'RATING' ? 'rating' : undefined,
    period: PERIODS[period],
    previous: previous ? '1' : undefined,
    players: players && KINDS[players],
    min: minGames?.toString(),
    q: search,
  };
}

export function boardAddress(board: Board, cursor?: PageCursor): string {
  return hrefOf('/leaderboard', { ...queryFor(board), ...cursor });
}
