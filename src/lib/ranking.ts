import type { Profile } from './profile';

export const RANKING_ORDERS = ['RECORD', 'RATING'] as const;
export type RankingOrder = (typeof RANKING_ORDERS)[number];

export type PlayerKind = 'EVERYONE' | 'PEOPLE' | 'BOTS';

export type GameRecord = Pick<Profile, 'wins' | 'losses' | 'draws'>;

/** Compared number by number, the lowest first. Users with equal keys share a rank. */
export type RankKey = number[];

export function winRatio({ wins, losses }: Pick<Profile, 'wins' | 'losses'>): number {
  return wins === 0 ? 0 : wins / (wins + losses);
}

/** Where a user stands in an order, or null if they have no place in it. */
export function rankKey(order: RankingOrder, profile: Profile): RankKey | null {
  if (profile.deletedAt || profile.suspended) return null;
  if (order === 'RATING') return profile.settled ? [-Math.round(profile.rating)] : null;
  const { wins, losses } = profile;
  return wins + losses === 0 ? null : [losses / (wins + losses), losses, -wins];
}
