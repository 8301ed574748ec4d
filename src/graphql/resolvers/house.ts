import { Ctx, FieldResolver, Query, Resolver } from 'type-graphql';
import { HOUSE } from '@/lib/house/roster';
import type { Profile } from '@/lib/profile';
import { requireSignedIn } from '@/services/users/caller';
import type { Context } from '../context';
import { Viewer } from '../types/account';
import { ListSize } from '../types/list-size';
import { User } from '../types/user';

@Resolver(() => Viewer)
export class HouseResolver {
  @Query(() => [User], { description: 'The house players, who take any challenge at once. Easiest first.' })
  @ListSize(HOUSE.length)
  houseBots(@Ctx() { services }: Context): Promise<Profile[]> {
    return services.house.players();
  }

  @FieldResolver(() => [User], {
    description: 'Those of `houseBots` against whom the caller has won a game.',
  })
  @ListSize(HOUSE.length)
  beatenHouseBots(@Ctx() { services, caller }: Context): Promise<Profile[]> {
    return services.house.beatenBy(requireSignedIn(caller).userId);
  }
}
