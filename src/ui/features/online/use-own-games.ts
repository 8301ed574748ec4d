import { useSubscription } from '@apollo/client/react';
import { useEffect, useRef, useState } from 'react';
import { debounceTime, filter, skip, tap } from 'rxjs';
import { hasEnded } from '@/lib/game/state';
import { SECOND } from '@/lib/time';
import { OwnGamesDocument } from '@/ui/shared/api/generated/graphql';
import { useConnection } from '@/ui/shared/viewer/api-provider';
import type { Outline } from './outline';

/** How long after connecting a game may go unmentioned before it is taken to have ended. */
const RESENT_WITHIN_MS = SECOND;

/** The viewer's unfinished games and invitations. Key the caller by viewer. */
export function useOwnGames(): Outline[] {
  const { status } = useConnection();
  const [games, setGames] = useState<ReadonlyMap<string, Outline>>(new Map());
  const mentioned = useRef(new Set<string>());
  useSubscription(OwnGamesDocument, {
    fetchPolicy: 'no-cache',
    onData({ data: { data } }) {
      if (!data) return;
      mentioned.current.add(data.myGameUpdated.id);
      setGames((held) => new Map(held).set(data.myGameUpdated.id, data.myGameUpdated));
    },
  });

  // A new connection is sent every unfinished game again, and nothing about those that ended meanwhile.
  useEffect(() => {
    const subscription = status
      .pipe(
        skip(1),
        filter((now) => now === 'connected'),
        tap(() => mentioned.current.clear()),
        debounceTime(RESENT_WITHIN_MS),
      )
      .subscribe(() => setGames((held) => new Map([...held].filter(([id]) => mentioned.current.has(id)))));
    return () => subscription.unsubscribe();
  }, [status]);

  return [...games.values()].filter((game) => !hasEnded(game));
}
