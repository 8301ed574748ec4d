import { Args, ArgsType, Ctx, Int, Resolver } from 'type-graphql';
import type { RankingPeriod } from '@/lib/calendar';
import type { PlayerKind, RankingOrder } from '@/lib/ranking';
import type { Page } from '@/services/paging';
import type { Context } from '../context';
import { FeedOf, Field, Name, OptionalField, OptionalQuery, Query, Text } from '../declare';
import { PageArgs } from '../paging';
import {
  Period,
  PlayerKindEnum,
  Ranking,
  RankingConnection,
  RankingOrderEnum,
  RankingPeriodEnum,
  Totals,
} from './types';

@ArgsType()
class PeriodArgs {
  @Field(RankingPeriodEnum, 'Which period. RATING has only ALL_TIME.', { defaultValue: 'ALL_TIME' })
  period!: RankingPeriod;

  @Field(Boolean, 'The period before: yesterday, last week or last month.', { defaultValue: false })
  previous!: boolean;
}

@ArgsType()
class BoardArgs extends PeriodArgs {
  @Field(RankingOrderEnum, 'Which ranking.', { defaultValue: 'RECORD' })
  order!: RankingOrder;

  @OptionalField(Int, 'With RECORD: rank only users with this many decided games in the period.')
  minGames?: number | null;

  @Field(PlayerKindEnum, 'Leaves the others out of lists and ranks.', { defaultValue: 'EVERYONE' })
  players!: PlayerKind;
}

@Resolver()
export class RankingResolver {
  @OptionalQuery(Ranking, "One user's rank. NOT_FOUND if nobody has the name.")
  userRanking(
    @Ctx() { services }: Context,
    @Name name: string,
    @Args(() => BoardArgs) board: BoardArgs,
  ): Promise<Ranking> {
    return services.rankings.of(name, board);
  }

  @Query(RankingConnection, 'The leaderboard, best first. Equals come by name.')
  userRankings(
    @Ctx() { services }: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Args(() => BoardArgs) board: BoardArgs,
  ): Promise<Page<Ranking>> {
    return services.rankings.page({ ...page, ...board });
  }

  @Query(RankingConnection, 'Users by the start of their name, ranked or not, in order of name.')
  searchUsers(
    @Ctx() { services }: Context,
    @Text('prefix', 'Plain text. Letter case and accents are ignored.') prefix: string,
    @Args(() => PageArgs) page: PageArgs,
    @Args(() => BoardArgs) board: BoardArgs,
  ): Promise<Page<Ranking>> {
    return services.rankings.search(prefix, { ...page, ...board });
  }

  @OptionalQuery(Period, 'When a period begins and ends. Null for ALL_TIME.')
  rankingPeriod(@Ctx() { services }: Context, @Args(() => PeriodArgs) args: PeriodArgs): Period | null {
    return services.rankings.period(args);
  }

  @Query(Totals, 'How many users and games there are.')
  totals(@Ctx() { services }: Context): Promise<Totals> {
    return services.rankings.totals();
  }

  @FeedOf(
    Totals,
    'The totals now, then at most once a second. Rankings change only when these do.',
    ({ services }) => services.rankings.watchTotals(),
  )
  totalsUpdated(): void {}
}
