import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import { housePlayerCalled } from '@/lib/house/roster';
import { nullIfNotFound } from '@/ui/shared/api/api-error';
import { type PlayerProfileFragment, PlayerStandingDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { decodeSegment, hrefOf } from '@/ui/shared/lists/query';

export interface RankedPlayer {
  user: PlayerProfileFragment;
  rank: number | null;
  ratingRank: number | null;
}

/** Takes the name as it stands in the address. The title and the page share one answer. */
export const loadPlayer = cache(async (segment: string): Promise<RankedPlayer> => {
  const name = decodeSegment(segment);
  if (housePlayerCalled(name)) redirect(hrefOf('/lobby', { challenge: name }));
  const { byRecord, byRating } =
    (await serverQuery(PlayerStandingDocument, { name }).catch(nullIfNotFound)) ?? {};
  if (!byRecord) notFound();
  return { user: byRecord.user, rank: byRecord.rank ?? null, ratingRank: byRating?.rank ?? null };
});
