import { Arg, Args, ArgsType, Ctx, Field, ID, Int, Mutation, Resolver } from 'type-graphql';
import { DEFAULT_LIVE_SETTINGS } from '@/lib/game/create';
import type { GameView } from '@/lib/game/view';
import { requirePlayer } from '@/services/users/caller';
import type { Context } from '../context';
import { GameId, Name } from '../declare';
import { Game } from './game-types';

@ArgsType()
class StakesArgs {
  @Field(() => Boolean, {
    defaultValue: false,
    description: 'Leave records and ratings alone. A game with a house player always does.',
  })
  friendly!: boolean;

  @Field(() => ID, {
    nullable: true,
    description:
      "Plays it in this club, for its table and its members' eyes alone. The opponent must be a member, and can be given by their name there.",
  })
  club?: string | null;
}

@ArgsType()
class LiveGameArgs extends StakesArgs {
  @Field(() => Int, {
    nullable: true,
    description: 'The score that wins, from 1 to 99. It is 3 unless this or `totalRounds` is given.',
  })
  scoreLimit?: number | null;

  @Field(() => Int, {
    nullable: true,
    description: 'Makes it a long match of exactly so many rounds, from 1 to 1,000.',
  })
  totalRounds?: number | null;

  @Field(() => Int, {
    defaultValue: DEFAULT_LIVE_SETTINGS.roundSeconds,
    description: 'The countdown, from 1 to 60.',
  })
  roundSeconds!: number;

  @Field(() => String, {
    nullable: true,
    description: 'Keep the seat for this user. Such a game is not offered in the lobby.',
  })
  opponent?: string | null;

  @Field(() => Boolean, {
    defaultValue: true,
    description:
      "Without an opponent, offer it in the lobby in place of the caller's last offer. False makes it private: it is in no public list unless it finishes and counts.",
  })
  listed!: boolean;
}

@Resolver()
export class MatchmakingResolver {
  @Mutation(() => Game, { description: 'Starts a correspondence game against another user.' })
  newGame(
    @Ctx() { services, caller }: Context,
    @Name('opponent') opponent: string,
    @Arg('totalRounds', () => Int, { defaultValue: 1, description: 'How many rounds, from 1 to 99.' })
    totalRounds: number,
    @Args(() => StakesArgs) stakes: StakesArgs,
  ): Promise<GameView> {
    return services.matchmaking.newCorrespondenceGame(requirePlayer(caller), opponent, {
      totalRounds,
      ...stakes,
    });
  }

  @Mutation(() => Game, {
    description: 'Opens a live game for the lobby, for one user, or for whoever is given its id.',
  })
  newLiveGame(
    @Ctx() { services, caller }: Context,
    @Args(() => LiveGameArgs) args: LiveGameArgs,
  ): Promise<GameView> {
    return services.matchmaking.newLiveGame(requirePlayer(caller), args.opponent ?? null, args);
  }

  @Mutation(() => Game, {
    description: 'Joins the oldest open game with default settings, or opens one. Bots meet only bots.',
  })
  quickMatch(@Ctx() { services, caller }: Context): Promise<GameView> {
    return services.matchmaking.quickMatch(requirePlayer(caller));
  }

  @Mutation(() => Game, {
    description: "Offers another game like an ended one, or accepts the opponent's offer.",
  })
  rematch(@Ctx() { services, caller }: Context, @GameId() gameId: string): Promise<GameView> {
    return services.matchmaking.rematch(requirePlayer(caller), gameId);
  }
}
