import { type FullGameFragment, TakeSeatDocument } from '@/ui/shared/api/generated/graphql';
import type { Send } from '@/ui/shared/api/use-send';
import { readyGames } from '../id-set';

/** Whoever sits down has just shown that they are there, so only the one who waited is asked if they are ready. */
export async function takeSeat(send: Send, gameId: string): Promise<FullGameFragment> {
  const { joinGame } = await send(TakeSeatDocument, { gameId });
  readyGames.add(gameId);
  return joinGame;
}
