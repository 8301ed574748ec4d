import { useQuery, useSubscription } from '@apollo/client/react';
import { uniqBy } from 'es-toolkit';
import { useCallback, useEffect, useRef } from 'react';
import { debounceTime, filter, tap } from 'rxjs';
import { hasEnded } from '@/lib/game/state';
import { SECOND } from '@/lib/time';
import {
  type EndedOutlineFragment,
  OwnGameFeedDocument,
  OwnGamesDocument,
  UnseenEndingsDocument,
} from '@/ui/shared/api/generated/graphql';
import type { Outline } from '@/ui/shared/games/outline';
import { useConnection } from '@/ui/shared/viewer/api-provider';

/** A new connection is sent every unfinished game within this time, and nothing of those that ended meanwhile. */
const RESENT_WITHIN_MS = SECOND;

/** The viewer's unfinished games and invitations, as `useOwnGameFeed` keeps them in the cache. */
export function useOwnGames(name: string): Outline[] {
  const { data } = useQuery(OwnGamesDocument, { variables: { name }, fetchPolicy: 'cache-only' });
  return data?.userGames.nodes ?? [];
}

/** The subscription sends one game at a time, and this gathers them into a list. One caller in a tab is enough. */
export function useOwnGameFeed(name: string): void {
  const { client, status } = useConnection();
  const resent = useRef(new Set<string>());

  const update = useCallback(
    (change: (games: Outline[]) => Outline[]) =>
      client.cache.updateQuery({ query: OwnGamesDocument, variables: { name } }, (held) => ({
        userGames: { __typename: 'GameConnection' as const, nodes: change(held?.userGames.nodes ?? []) },
      })),
    [client, name],
  );

  useSubscription(OwnGameFeedDocument, {
    onData({ data: { data } }) {
      if (!data) return;
      const game = data.myGameUpdated;
      resent.current.add(game.id);
      // A game keeps its place in the list, so that rows do not jump.
      const latest = (held: Outline): Outline => (held.id === game.id ? game : held);
      update((games) =>
        uniqBy([...games.map(latest), game], ({ id }) => id).filter((each) => !hasEnded(each)),
      );
    },
  });

  useEffect(() => {
    const subscription = status
      .pipe(
        filter((now) => now === 'connected'),
        tap(() => resent.current.clear()),
        debounceTime(RESENT_WITHIN_MS),
      )
      .subscribe(() => update((games) => games.filter(({ id }) => resent.current.has(id))));
    return () => subscription.unsubscribe();
  }, [status, update]);
}

/** The viewer's games that ended while they looked elsewhere, newest first. */
export function useUnseenEndings(): EndedOutlineFragment[] {
  return useSubscription(UnseenEndingsDocument).data?.unseenEndingsUpdated ?? [];
}
