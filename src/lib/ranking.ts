import type { Profile } from './profile';
import { isSettled } from './rating';

export const RANKING_ORDERS = ['RECORD', 'RATING'] as const;
export type RankingOrder = (typeof RANKING_ORDERS)[number];

/** Compared number by number, the lowest first. Users with equal keys share a rank. */
export type RankKey = number[];

export function winRatio({ wins, losses }: Pick<Profile, 'wins' | 'losses'>): number {
  return wins === 0 ? 0 : wins / (wins + losses);
}

/** Where a user stands in an order, or null if they have no place in it. */
export function rankKey(order: RankingOrder, profile: Profile): RankKey | null {
  if (profile.deletedAt) return null;
  if (order === 'RATING') return isSettled(profile) ? [-Math.round(profile.rating)] : null;
  const { wins, losses } = profile;
  return wins + losses === 0 ? null : [losses / (wins + losses), losses, -wins];
}
