import { Ctx, Resolver } from 'type-graphql';
import { ROUNDS_REMEMBERED } from '@/lib/cpu/memory';
import type { RoundView } from '@/lib/game/view';
import { HOUSE } from '@/lib/house/roster';
import type { Profile } from '@/lib/profile';
import { requireSignedIn } from '@/services/users/caller';
import type { Context } from '../context';
import { Arg, FieldResolver, GameId, HeldCode, Mutation, Query } from '../declare';
import { ListSize } from '../guards/list-size';
import { Viewer } from '../users/account-types';
import { User } from '../users/user-types';
import { Round } from './game-types';

@Resolver(() => Viewer)
export class HouseResolver {
  @Query([User], 'The house players, who take any challenge at once. Easiest first.')
  @ListSize(HOUSE.length)
  houseBots(@Ctx() { services }: Context): Promise<Profile[]> {
    return services.house.players();
  }

  @Query(
    [Round],
    'The last 500 revealed rounds of a game with the house, and of those of which it is the rematch.',
  )
  @ListSize(ROUNDS_REMEMBERED)
  houseMemory(
    @Ctx() { services, caller }: Context,
    @GameId gameId: string,
    @HeldCode code?: string | null,
  ): Promise<RoundView[]> {
    return services.house.memoryOf(caller, { gameId, code });
  }

  @FieldResolver([User], 'Those of `houseBots` whom the caller has beaten, in a game or by `keepHouseWins`.')
  @ListSize(HOUSE.length)
  beatenHouseBots(@Ctx() { services, caller }: Context): Promise<Profile[]> {
    return services.house.beatenBy(requireSignedIn(caller).userId);
  }

  @Mutation([User], 'Adds wins that were played in a browser to `viewer.beatenHouseBots`, and returns that.')
  @ListSize(HOUSE.length)
  keepHouseWins(
    @Ctx() { services, caller }: Context,
    @Arg('names', [String], 'Up to five of `houseBots`, in any letter case.')
    names: string[],
  ): Promise<Profile[]> {
    return services.house.keepWins(requireSignedIn(caller).userId, names);
  }
}
