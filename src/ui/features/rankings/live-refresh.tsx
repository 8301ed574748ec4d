'use client';

import { useSubscription } from '@apollo/client/react';
import { throttle } from 'es-toolkit';
import { useRouter } from 'next/navigation';
import { useEffect, useMemo } from 'react';
import { LeaderboardChangedDocument } from '@/ui/shared/api/generated/graphql';
import { usePageVisible } from '@/ui/shared/kit/visibility';

const REFRESH_EVERY_MS = 2000;

/** Has the server render the page again when the rankings move on from those that it shows. A hidden tab waits. */
export function LiveRefresh({ shownVersion }: { shownVersion: string }): null {
  const router = useRouter();
  const latest = useSubscription(LeaderboardChangedDocument, { fetchPolicy: 'no-cache' }).data?.totalsUpdated;
  const visible = usePageVisible();
  const refresh = useMemo(() => throttle(() => router.refresh(), REFRESH_EVERY_MS), [router]);
  const stale = latest && latest.rankingsVersion !== shownVersion;

  useEffect(() => {
    if (stale && visible) refresh();
  }, [latest, stale, visible, refresh]);
  useEffect(() => refresh.cancel, [refresh]);
  return null;
}
