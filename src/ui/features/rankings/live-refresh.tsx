'use client';

import { useSubscription } from '@apollo/client/react';
import { isEqual, throttle } from 'es-toolkit';
import { useRouter } from 'next/navigation';
import { useEffect, useMemo } from 'react';
import { LeaderboardChangedDocument, type LeaderboardTotalsQuery } from '@/ui/shared/api/generated/graphql';
import { usePageVisible } from '@/ui/shared/kit/visibility';

const REFRESH_EVERY_MS = 2000;

/** Has the server render the page again when the totals leave those that it shows. A hidden tab waits. */
export function LiveRefresh({ users, gamesFinished }: LeaderboardTotalsQuery['totals']): null {
  const router = useRouter();
  const latest = useSubscription(LeaderboardChangedDocument, { fetchPolicy: 'no-cache' }).data?.totalsUpdated;
  const visible = usePageVisible();
  const refresh = useMemo(() => throttle(() => router.refresh(), REFRESH_EVERY_MS), [router]);
  const stale = latest && !isEqual([latest.users, latest.gamesFinished], [users, gamesFinished]);

  useEffect(() => {
    if (stale && visible) refresh();
  }, [latest, stale, visible, refresh]);
  useEffect(() => refresh.cancel, [refresh]);
  return null;
}
