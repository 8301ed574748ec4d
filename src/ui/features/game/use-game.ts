import { useApolloClient, useFragment, useSubscription } from '@apollo/client/react';
import { noop } from 'es-toolkit';
import { useEffect, useRef, useState } from 'react';
import { SECOND } from '@/lib/time';
import {
  GameFeedDocument,
  GameToShowDocument,
  type GameUpdateFragment,
  WholeGameFragmentDoc,
} from '@/ui/shared/api/generated/graphql';
import { UNTIL_ANSWERED } from '@/ui/shared/api/retry';
import { useAlarm } from '@/ui/shared/kit/hooks';
import { useVisibilityChange } from '@/ui/shared/kit/visibility';
import { type Game, type RoundClock, steadyDeadline } from './game';

export interface FollowedGame {
  game: Game;
  /** When the open round ends, on the clock of `performance.now()`. */
  deadline: number | null;
  /** When its lead-in ends and its countdown starts. */
  countdownFrom: number | null;
  inCountdown: boolean;
  /** How many rounds were over before this page began to follow the game. */
  pastRounds: number;
  /** Fetches the whole game if the cache could not take this update, as when it skips rounds. */
  catchUpWith: (update: GameUpdateFragment) => Promise<void>;
  error: unknown;
}

const WHOLE_GAME = { fragment: WholeGameFragmentDoc, fragmentName: 'WholeGame' };

/** Follows a game in the cache, which the subscription and the answers to mutations keep current. */
export function useGame(initial: Game, code: string | undefined): FollowedGame {
  const client = useApolloClient();
  const variables = { id: initial.id, code };
  const id = `Game:${initial.id}`;
  const cached = useFragment({ ...WHOLE_GAME, from: id });
  const game = cached.complete && cached.data.version >= initial.version ? cached.data : initial;

  useEffect(() => {
    // The state that came with the page is of unknown age, so its time left is of no use.
    if (game === initial) client.writeFragment({ ...WHOLE_GAME, data: { ...initial, deadline: null } });
  }, [client, game, initial]);

  const fetching = useRef<Promise<unknown>>(null);
  async function catchUpWith({ version }: GameUpdateFragment): Promise<void> {
    // Updates share one request. The first may have been sent before this update, so there are two tries.
    for (let tries = 0; tries < 2; tries += 1) {
      if ((client.readFragment({ ...WHOLE_GAME, id })?.version ?? 0) >= version) return;
      await (fetching.current ??= client
        .query({ query: GameToShowDocument, variables, fetchPolicy: 'network-only', context: UNTIL_ANSWERED })
        .catch(noop)
        .finally(() => (fetching.current = null)));
    }
  }

  const [pastRounds, setPastRounds] = useState<number>();
  const { error, restart } = useSubscription(GameFeedDocument, {
    variables,
    onData({ data: { data } }) {
      if (!data) return;
      setPastRounds((first) => first ?? data.gameUpdated.rounds.at(-1)?.number ?? 0);
      void catchUpWith(data.gameUpdated);
    },
  });
  // The clock of a sleeping phone may have stood still, so ask for the time left again.
  useVisibilityChange(() => document.hidden || restart());

  const timed = game !== initial && pastRounds !== undefined;
  const round = useRoundClock(timed ? game : { ...game, deadline: null });
  return { game, ...round, pastRounds: pastRounds ?? 0, catchUpWith, error };
}

function useRoundClock(game: Game): Pick<FollowedGame, 'deadline' | 'countdownFrom' | 'inCountdown'> {
  const [clock, setClock] = useState<RoundClock>({ read: game, deadline: game.deadline });
  const deadline = steadyDeadline(clock, game);
  if (game.deadline !== clock.read.deadline) setClock({ read: game, deadline });

  const countdownFrom = deadline && deadline - (game.roundSeconds ?? 0) * SECOND;
  const [reached, setReached] = useState(-Infinity);
  useAlarm(countdownFrom, setReached);

  return { deadline, countdownFrom, inCountdown: countdownFrom !== null && reached >= countdownFrom };
}
