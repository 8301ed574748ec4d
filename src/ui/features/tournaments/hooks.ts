import { useFragment, useSubscription } from '@apollo/client/react';
import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { isOver } from '@/lib/tournament/state';
import {
  ProgressFragmentDoc,
  RoomFeedDocument,
  type RoomFragment,
  type StageFeedSubscription,
} from '@/ui/shared/api/generated/graphql';
import { tournamentPath } from '@/ui/shared/games/game-path';
import { useHydrated } from '@/ui/shared/kit/hooks';

export type LiveMatch = StageFeedSubscription['stageUpdated'][number];

/** Keeps a tournament current, and moves on to the next when its host plays again. `page` is the rest of the path. */
export function useRoom(initial: RoomFragment, page: '' | '/screen' = ''): RoomFragment {
  const { code } = initial;
  // A phone is told at once only of what concerns its owner.
  useSubscription(RoomFeedDocument, { variables: { code, mine: page === '' } });
  const progress = useFragment({
    fragment: ProgressFragmentDoc,
    fragmentName: 'Progress',
    from: `Tournament:${code}`,
  });
  const room =
    progress.complete && progress.data.version >= initial.version
      ? { ...initial, ...progress.data }
      : initial;

  const router = useRouter();
  const staying = useSearchParams().has('results') || room.amRemoved;
  // Next keeps its own record of the history only once the page has hydrated.
  const nextCode = useHydrated() && !staying && room.next && !isOver(room.next) ? room.next.code : null;
  useEffect(() => {
    if (!nextCode) return;
    // Back then returns to these results, and stays there.
    history.replaceState(null, '', '?results');
    router.push(tournamentPath(nextCode) + page);
  }, [nextCode, page, router]);

  return room;
}

/** Gives the value as it was when `frozen` turned true, so that a result waits until the hands have shown it. */
export function useFrozen<Value>(value: Value, frozen: boolean): Value {
  const [kept, setKept] = useState(value);
  if (!frozen && kept !== value) setKept(value);
  return frozen ? kept : value;
}
