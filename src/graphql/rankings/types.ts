import { Float, Int } from 'type-graphql';
import type { RankingPeriod } from '@/lib/calendar';
import type { PlayerKind, RankingOrder } from '@/lib/ranking';
import { enumOf, Field, OptionalField, Output } from '../declare';
import { connectionOf } from '../paging';
import { GameRecord, User } from '../users/user-types';

export const RankingOrderEnum = enumOf<RankingOrder>('RankingOrder', 'What a ranking is sorted by.', {
  RECORD: 'Higher win ratio, then fewer losses, then more wins. Needs a decided game.',
  RATING: 'Higher Glicko-2 rating. Needs a settled rating.',
});

export const RankingPeriodEnum = enumOf<RankingPeriod>(
  'RankingPeriod',
  "Which games a ranking counts, by when they ended in the site's time zone.",
  {
    ALL_TIME: 'Every game.',
    TODAY: 'Since midnight.',
    THIS_WEEK: 'Since Monday.',
    THIS_MONTH: 'Since the first of the month.',
  },
);

export const PlayerKindEnum = enumOf<PlayerKind>(
  'PlayerKind',
  'Who is ranked. Their games count whomever they played.',
  {
    EVERYONE: 'People and bots together.',
    PEOPLE: 'Users without `isBot`.',
    BOTS: 'Users with `isBot`.',
  },
);

@Output('Ranking', "A user's place in a ranking, with their record within its period.")
export class Ranking extends GameRecord {
  @OptionalField(Int, 'Equals share a rank: 1, 2, 2, 4. Null if they do not qualify.')
  rank!: number | null;

  @Field(User, 'Whose place it is.')
  user!: User;
}

@Output('Period', 'A day, a week or a month that has a ranking of its own.')
export class Period {
  @Field(Date, 'Its first moment.')
  startsAt!: Date;

  @Field(Date, 'The first moment of the next.')
  endsAt!: Date;

  @Field(String, "The IANA name of the site's time zone, at whose midnight periods turn.")
  timeZone!: string;
}

@Output('UserStats', "A user's totals.")
export class UserStats extends GameRecord {
  @Field(User, 'Whose they are.')
  user!: User;

  @Field(Float, 'The share of decided games that they won; 0 if there are none.')
  winRatio!: number;
}

@Output('Totals', 'Exact counts over the whole site.')
export class Totals {
  @Field(Int, 'Accounts that exist.')
  users!: number;

  @Field(Int, 'Games that ended with a result.')
  gamesFinished!: number;

  @Field(Int, 'Active games of both formats.')
  gamesPlaying!: number;

  @Field(String, 'Changes whenever any ranking may have. Only compare it for equality.')
  rankingsVersion!: string;
}

export const RankingConnection = connectionOf(
  Ranking,
  'RankingConnection',
  'A page of users with their ranks.',
);
export const UserStatsConnection = connectionOf(
  UserStats,
  'UserStatsConnection',
  'A page of totals, by name.',
);
