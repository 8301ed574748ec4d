import { Ctx, ID, Resolver } from 'type-graphql';
import type { GameView } from '@/lib/game/view';
import { MAX_UNSEEN_SHOWN } from '@/services/results/unseen-endings';
import { requirePlayer, requireSignedIn } from '@/services/users/caller';
import type { Context } from '../context';
import {
  FeedOf,
  Field,
  FieldResolver,
  GameId,
  Mutation,
  OptionalArg,
  OptionalText,
  Output,
} from '../declare';
import { Game } from '../games/game-types';
import { ListSize } from '../guards/list-size';
import { Viewer } from '../users/account-types';

@Output('FinishedGame', 'One result of the feed.')
class FinishedGame {
  @Field(String, 'Store it, and pass it as `after` to `gameFinished` or `finishedGames` to go on from here.')
  cursor!: string;

  @Field(Game, 'The game that finished.')
  game!: Game;
}

@Resolver(() => Viewer)
export class ResultResolver {
  @FieldResolver(
    [Game],
    `The last ${MAX_UNSEEN_SHOWN} games whose end the caller has yet to see, newest first. None are kept for a bot.`,
  )
  @ListSize(MAX_UNSEEN_SHOWN)
  unseenEndings(@Ctx() { services, caller }: Context): Promise<GameView[]> {
    return services.unseenEndings.of(requireSignedIn(caller).userId);
  }

  @Mutation(Boolean, 'Takes a game out of `viewer.unseenEndings`. False if it was not there.')
  markEndingSeen(@Ctx() { services, caller }: Context, @GameId gameId: string): Promise<boolean> {
    return services.unseenEndings.markSeen(requireSignedIn(caller).userId, gameId);
  }

  @FeedOf([Game], '`viewer.unseenEndings` now, and again whenever it changes.', ({ services, caller }) =>
    services.unseenEndings.watch(requirePlayer(caller).userId),
  )
  @ListSize(MAX_UNSEEN_SHOWN)
  unseenEndingsUpdated(): void {}

  @FeedOf<{ after?: string | null; club?: string | null }>(
    FinishedGame,
    'Every public result, once each and in the order of `finishedGames`.',
    ({ services, viewerId }, { after, club }) => services.resultFeed.follow(viewerId, after, club),
  )
  gameFinished(
    @OptionalText('after', 'The last cursor that you saw. Without it, the feed starts now.') _after?: string,
    @OptionalArg('club', ID, "This club's results in place of the public ones. For its members.")
    _club?: string,
  ): void {}
}
