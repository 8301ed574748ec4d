import { Args, ArgsType, Ctx, ID, Int, Resolver } from 'type-graphql';
import { DEFAULT_LIVE_SETTINGS } from '@/lib/game/create';
import type { GameView } from '@/lib/game/view';
import type { Weapon } from '@/lib/weapons';
import { requirePlayer } from '@/services/users/caller';
import type { Context } from '../context';
import { Arg, Field, GameId, Mutation, OptionalArg, OptionalField, Text } from '../declare';
import { WeaponEnum } from '../enums';
import { Game } from './game-types';

@ArgsType()
class StakesArgs {
  @Field(Boolean, 'Leave records and ratings alone. A game with a house player always does.', {
    defaultValue: false,
  })
  friendly!: boolean;

  @OptionalField(
    ID,
    "Plays it in this club, for its table and its members' eyes alone. The opponent must be a member, and can be given by their name there.",
  )
  club?: string | null;
}

@ArgsType()
class LiveGameArgs extends StakesArgs {
  @OptionalField(Int, 'The score that wins, from 1 to 99. It is 3 unless this or `totalRounds` is given.')
  scoreLimit?: number | null;

  @OptionalField(Int, 'Makes it a long match of exactly so many rounds, from 1 to 1,000.')
  totalRounds?: number | null;

  @Field(Int, 'The countdown, from 1 to 60.', { defaultValue: DEFAULT_LIVE_SETTINGS.roundSeconds })
  roundSeconds!: number;

  @OptionalField(String, 'Keep the seat for this user. Such a game is not offered in the lobby.')
  opponent?: string | null;

  @Field(
    Boolean,
    "Without an opponent, offer it in the lobby in place of the caller's last offer. False makes it private: it is in no public list unless it finishes and counts.",
    { defaultValue: true },
  )
  listed!: boolean;
}

@Resolver()
export class GameMutationResolver {
  @Mutation(Game, 'Starts a correspondence game against another user.')
  newGame(
    @Ctx() { services, caller }: Context,
    @Text('opponent', "A user's name, in any letter case.") opponent: string,
    @Arg('totalRounds', Int, 'How many rounds, from 1 to 99.', { defaultValue: 1 })
    totalRounds: number,
    @Args(() => StakesArgs) stakes: StakesArgs,
  ): Promise<GameView> {
    return services.matchmaking.newCorrespondenceGame(requirePlayer(caller), opponent, {
      totalRounds,
      ...stakes,
    });
  }

  @Mutation(Game, 'Opens a live game for the lobby, for one user, or for whoever is given its id.')
  newLiveGame(
    @Ctx() { services, caller }: Context,
    @Args(() => LiveGameArgs) args: LiveGameArgs,
  ): Promise<GameView> {
    return services.matchmaking.newLiveGame(requirePlayer(caller), args.opponent ?? null, args);
  }

  @Mutation(Game, 'Joins the oldest open game with default settings, or opens one. Bots meet only bots.')
  quickMatch(@Ctx() { services, caller }: Context): Promise<GameView> {
    return services.matchmaking.quickMatch(requirePlayer(caller));
  }

  @Mutation(Game, "Offers another game like an ended one, or accepts the opponent's offer.")
  rematch(@Ctx() { services, caller }: Context, @GameId gameId: string): Promise<GameView> {
    return services.matchmaking.rematch(requirePlayer(caller), gameId);
  }

  @Mutation(Game, 'Takes the free seat of a live game, or accepts one by correspondence. Harmless to repeat.')
  joinGame(@Ctx() { services, caller }: Context, @GameId gameId: string): Promise<GameView> {
    return services.play.join(requirePlayer(caller).userId, gameId);
  }

  @Mutation(Game, 'Says that the caller is there, for 20 s. Play starts when both are ready at once.')
  ready(@Ctx() { services, caller }: Context, @GameId gameId: string): Promise<GameView> {
    return services.play.ready(requirePlayer(caller).userId, gameId);
  }

  @Mutation(Game, 'Takes back `ready` before its 20 s are up. Does nothing once play has started.')
  unready(@Ctx() { services, caller }: Context, @GameId gameId: string): Promise<GameView> {
    return services.play.unready(requirePlayer(caller).userId, gameId);
  }

  @Mutation(Game, "Makes the caller's choice for their next round. It is final.")
  selectWeapon(
    @Ctx() { services, caller }: Context,
    @GameId gameId: string,
    @Arg('weapon', WeaponEnum, 'What to throw.') weapon: Weapon,
    @OptionalArg(
      'round',
      Int,
      'Give it, and the move is safe to send again and cannot land in a later round.',
    )
    round?: number | null,
  ): Promise<GameView> {
    return services.play.selectWeapon(requirePlayer(caller).userId, gameId, { weapon, round: round ?? null });
  }

  @Mutation(Game, 'Ends a game without a result, or declines an invitation. See `Game.canCancel`.')
  cancelGame(@Ctx() { services, caller }: Context, @GameId gameId: string): Promise<GameView> {
    return services.play.cancel(requirePlayer(caller).userId, gameId);
  }

  @Mutation(Game, 'Gives up an active live game, as a loss.')
  resignGame(@Ctx() { services, caller }: Context, @GameId gameId: string): Promise<GameView> {
    return services.play.resign(requirePlayer(caller).userId, gameId);
  }
}
