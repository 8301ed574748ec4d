import { TournamentResolver } from './mutations';
import { FixtureResolver, TournamentQueryResolver } from './queries';
import { TournamentSubscriptionResolver } from './subscriptions';

export const TOURNAMENT_RESOLVERS = [
  FixtureResolver,
  TournamentQueryResolver,
  TournamentResolver,
  TournamentSubscriptionResolver,
];
