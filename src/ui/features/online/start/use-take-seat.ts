import {
  TakeSeatDocument,
  type TakeSeatMutation,
  type TakeSeatMutationVariables,
} from '@/ui/shared/api/generated/graphql';
import { type Action, useAction } from '@/ui/shared/api/use-action';
import { readyGames } from '../id-set';

/** Whoever sits down has just shown that they are there, so only the one who waited is asked if they are ready. */
export function useTakeSeat(): Action<TakeSeatMutation, TakeSeatMutationVariables> {
  const join = useAction(TakeSeatDocument);
  return {
    ...join,
    async send(variables) {
      const joined = await join.send(variables);
      if (joined) readyGames.add(joined.joinGame.id);
      return joined;
    },
  };
}
