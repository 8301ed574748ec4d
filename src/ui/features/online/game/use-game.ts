import type { ApolloClient } from '@apollo/client';
import { useApolloClient, useSubscription } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { useEffect, useEffectEvent, useState } from 'react';
import { SECOND } from '@/lib/time';
import {
  GameFeedDocument,
  GameToShowDocument,
  type GameToShowQuery,
} from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { type Game, withEveryRound } from './game';
import { type Snapshot, withNews } from './snapshot';
import { onVisibilityChange } from '@/ui/shared/kit/visibility';

export interface FollowedGame {
  game: Game;
  /** When the open round ends, on the clock of `performance.now()`. */
  deadline: number | null;
  /** When its lead-in ends and its countdown starts. */
  countsFrom: number | null;
  counting: boolean;
  /** How many rounds were over before this page began to follow the game. */
  pastRounds: number;
  /** Takes the answer to a mutation. */
  receive: (game: Game) => void;
  error: unknown;
}

export async function fetchGame(client: ApolloClient, id: string): Promise<Game> {
  const { data } = await client.query({
    query: GameToShowDocument,
    variables: { id },
    fetchPolicy: 'no-cache',
    context: UNTIL_ANSWERED,
  });
  return withEveryRound(data?.game as NonNullable<GameToShowQuery['game']>);
}

export function useGame(initial: Game): FollowedGame {
  const [snapshot, setSnapshot] = useState<Snapshot>({ game: initial, receivedAt: 0, deadline: null });
  const { game, deadline, receivedAt, pastRounds = 0 } = snapshot;

  function receive(news: Game): void {
    const now = performance.now();
    setSnapshot((held) => withNews(held, news, now));
  }

  const { error, restart } = useSubscription(GameFeedDocument, {
    variables: { gameId: initial.id },
    fetchPolicy: 'no-cache',
    onData: ({ data: { data } }) => data && receive(data.gameUpdated),
  });
  const client = useApolloClient();
  const catchUp = useEffectEvent((whole: Game) => {
    setSnapshot((held) => ({ ...held, behind: false }));
    receive(whole);
    // News that came meanwhile was passed over.
    restart();
  });
  useEffect(() => {
    if (snapshot.behind) fetchGame(client, initial.id).then((whole) => catchUp(whole), noop);
  }, [snapshot.behind, client, initial.id]);

  // The clock of a sleeping phone may have stood still, so ask for the time left again.
  useEffect(() => onVisibilityChange(() => document.hidden || restart()), [restart]);

  const countsFrom = deadline && deadline - (game.roundSeconds ?? 0) * SECOND;
  const [reached, setReached] = useState(0);
  useEffect(() => {
    if (countsFrom === null) return;
    const timer = setTimeout(() => setReached(countsFrom), countsFrom - performance.now());
    return () => clearTimeout(timer);
  }, [countsFrom]);
  const counting = countsFrom !== null && Math.max(reached, receivedAt) >= countsFrom;

  return { game, deadline, countsFrom, counting, pastRounds, receive, error };
}
