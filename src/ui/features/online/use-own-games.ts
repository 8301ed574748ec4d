import { useSubscription } from '@apollo/client/react';
import { useEffect, useState } from 'react';
import { hasEnded } from '@/lib/game/state';
import { useConnection } from '@/ui/shared/viewer/api-provider';
import { OwnGamesDocument } from '@/ui/shared/api/generated/graphql';
import type { Outline } from './outline';

/** The viewer's unfinished games and invitations. Key the caller by viewer. */
export function useOwnGames(): Outline[] {
  const { status } = useConnection();
  const [games, setGames] = useState<ReadonlyMap<string, Outline>>(new Map());

  useSubscription(OwnGamesDocument, {
    fetchPolicy: 'no-cache',
    onData({ data: { data } }) {
      if (data) setGames((held) => new Map(held).set(data.myGameUpdated.id, data.myGameUpdated));
    },
  });

  // A new socket is sent every unfinished game again, and nothing about those that ended meanwhile.
  useEffect(() => {
    const subscription = status.subscribe((now) => now === 'connected' && setGames(new Map()));
    return () => subscription.unsubscribe();
  }, [status]);

  return [...games.values()].filter((game) => !hasEnded(game));
}
