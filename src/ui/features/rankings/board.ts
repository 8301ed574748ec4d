import { clamp } from 'es-toolkit';
import type { RankingOrder } from '@/lib/ranking';
import { hrefOf, type Query } from '@/ui/shared/lists/query';

export const MIN_GAMES = { min: 1, max: 1_000_000, usual: 10 };

/** Which leaderboard an address asks for. */
export interface Board {
  order: RankingOrder;
  minGames?: number;
  search: string;
}

export function boardIn({ order, min, q = '' }: Query): Board {
  const search = q.trim();
  if (order?.toUpperCase() === 'RATING') return { order: 'RATING', search };
  const minGames = clamp(Math.trunc(Number(min)), 0, MIN_GAMES.max) || undefined;
  return { order: 'RECORD', minGames, search };
}

export function boardAddress({ order, minGames, search }: Board, after?: string): string {
  return hrefOf('/leaderboard', {
    order: order === 'RATING' ? 'rating' : undefined,
    min: minGames?.toString(),
    q: search,
    after,
  });
}
