import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { AccountResolver } from './resolvers/account';
import { ApiTokenResolver } from './resolvers/api-tokens';
import { GameQueryResolver } from './resolvers/game-queries';
import { HouseResolver } from './resolvers/house';
import { MatchmakingResolver } from './resolvers/matchmaking';
import { OperatorResolver } from './resolvers/operator';
import { OverviewResolver } from './resolvers/overview';
import { PlayResolver } from './resolvers/play';
import { RankingResolver } from './resolvers/rankings';
import { SessionResolver } from './resolvers/sessions';
import { NO_TOPICS, passItemsOn, SubscriptionResolver } from './resolvers/subscriptions';
import { FixtureResolver, TournamentQueryResolver } from './resolvers/tournament-queries';
import { TournamentResolver } from './resolvers/tournaments';
import { UnseenEndingResolver } from './resolvers/unseen-endings';
import { UserResolver } from './resolvers/users';

const ROOT_DESCRIPTIONS = {
  Query: 'Reading. None of it needs a sign-in.',
  Mutation: 'Changing things. A mutation is answered once it is stored.',
  Subscription: 'Following things, over a graphql-ws WebSocket or an event stream at the same address.',
};

export function createSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [
      AccountResolver,
      ApiTokenResolver,
      GameQueryResolver,
      FixtureResolver,
      HouseResolver,
      MatchmakingResolver,
      OperatorResolver,
      OverviewResolver,
      PlayResolver,
      RankingResolver,
      SessionResolver,
      SubscriptionResolver,
      TournamentQueryResolver,
      TournamentResolver,
      UnseenEndingResolver,
      UserResolver,
    ],
    pubSub: NO_TOPICS,
  });
  passItemsOn(schema);
  // TypeGraphQL has no way to describe the root types.
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS))
    Object.assign(schema.getType(name) ?? {}, { description });
  return schema;
}
