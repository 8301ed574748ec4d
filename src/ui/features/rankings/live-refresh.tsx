'use client';

import { useSubscription } from '@apollo/client/react';
import { throttle } from 'es-toolkit';
import { useRouter } from 'next/navigation';
import { useEffect, useMemo } from 'react';
import {
  LeaderboardChangedDocument,
  PlayerChangedDocument,
  type PlayerProfileFragment,
} from '@/ui/shared/api/generated/graphql';
import { playerPath } from '@/ui/shared/games/game-path';
import { usePageVisible } from '@/ui/shared/kit/visibility';

const REFRESH_EVERY_MS = 2000;

/** Has the server render the page again when the rankings change. A hidden tab waits until it is shown. */
export function LiveRankings({ shownVersion }: { shownVersion: string }): null {
  const router = useRouter();
  const latest = useSubscription(LeaderboardChangedDocument).data?.totalsUpdated;
  const visible = usePageVisible();
  const refresh = useMemo(() => throttle(() => router.refresh(), REFRESH_EVERY_MS), [router]);
  const stale = latest && latest.rankingsVersion !== shownVersion;

  useEffect(() => {
    if (stale && visible) refresh();
  }, [latest, stale, visible, refresh]);
  useEffect(() => refresh.cancel, [refresh]);
  return null;
}

const PLAYER_FIELDS = ['deleted', 'suspended', 'wins', 'losses', 'draws'] as const;

/** Has the server render a player's page again when their record or suspension changes, and follows a new name. */
export function LivePlayer({ shown }: { shown: PlayerProfileFragment }): null {
  const router = useRouter();
  const latest = useSubscription(PlayerChangedDocument, { variables: { id: shown.id } }).data?.userUpdated;
  const renamed = latest && !latest.deleted && latest.name !== shown.name;
  const stale = PLAYER_FIELDS.some((field) => latest && latest[field] !== shown[field]);

  useEffect(() => {
    if (renamed) router.replace(playerPath(latest.name));
    else if (stale) router.refresh();
  }, [latest, renamed, stale, router]);
  return null;
}
