import { Args, ArgsType, Ctx, Field, Int, Query, Resolver } from 'type-graphql';
import type { RankingOrder } from '@/lib/ranking';
import type { Page } from '@/services/paging';
import type { Context } from '../context';
import { RankingOrderEnum } from '../types/enums';
import { PageArgs } from '../types/paging';
import { Ranking, RankingConnection, Totals } from '../types/ranking';
import { Name, Text } from './arguments';

@ArgsType()
class BoardArgs {
  @Field(() => RankingOrderEnum, { defaultValue: 'RECORD', description: 'Which ranking.' })
  order!: RankingOrder;

  @Field(() => Int, {
    nullable: true,
    description: 'With RECORD: rank only users with this many decided games.',
  })
  minGames?: number | null;
}

@Resolver()
export class RankingResolver {
  @Query(() => Ranking, { nullable: true, description: "One user's rank. NOT_FOUND if nobody has the name." })
  userRanking(
    @Ctx() { services }: Context,
    @Name() name: string,
    @Args(() => BoardArgs) board: BoardArgs,
  ): Promise<Ranking> {
    return services.rankings.of(name, board);
  }

  @Query(() => RankingConnection, { description: 'The leaderboard, best first. Equals come by name.' })
  userRankings(
    @Ctx() { services }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Args(() => BoardArgs) board: BoardArgs,
  ): Promise<Page<Ranking>> {
    return services.rankings.page({ ...page, ...board });
  }

  @Query(() => RankingConnection, {
    description: 'Users by the start of their name, ranked or not, in order of name.',
  })
  searchUsers(
    @Ctx() { services }: Context,
    @Text('prefix', 'Plain text. Letter case and accents are ignored.') prefix: string,
    @Args(() => PageArgs) page: PageArgs,
    @Args(() => BoardArgs) board: BoardArgs,
  ): Promise<Page<Ranking>> {
    return services.rankings.search(prefix, { ...page, ...board });
  }

  @Query(() => Totals, { description: 'How many users and games there are.' })
  totals(@Ctx() { services }: Context): Promise<Totals> {
    return services.rankings.totals();
  }
}
