import { Ctx, FieldResolver, Mutation, Resolver } from 'type-graphql';
import type { GameView } from '@/lib/game/view';
import { MAX_UNSEEN_SHOWN } from '@/services/results/unseen-endings';
import { requireSignedIn } from '@/services/users/caller';
import type { Context } from '../context';
import { Viewer } from '../types/account';
import { Game } from '../types/game';
import { ListSize } from '../types/list-size';
import { GameId } from './arguments';

@Resolver(() => Viewer)
export class UnseenEndingResolver {
  @FieldResolver(() => [Game], {
    description: `The last ${MAX_UNSEEN_SHOWN} games whose end the caller has yet to see, newest first. None are kept for a bot.`,
  })
  @ListSize(MAX_UNSEEN_SHOWN)
  unseenEndings(@Ctx() { services, caller }: Context): Promise<GameView[]> {
    return services.unseenEndings.of(requireSignedIn(caller).userId);
  }

  @Mutation(() => Boolean, {
    description: 'Takes a game out of `viewer.unseenEndings`. False if it was not there.',
  })
  markEndingSeen(@Ctx() { services, caller }: Context, @GameId() gameId: string): Promise<boolean> {
    return services.unseenEndings.markSeen(requireSignedIn(caller).userId, gameId);
  }
}
