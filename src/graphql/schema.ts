import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { BOT_RESOLVERS } from './bots/resolvers';
import { ClubResolver, ClubTournamentResolver } from './clubs/resolvers';
import { NO_TOPICS, passItemsOn } from './feed-of';
import { HouseResolver } from './games/house';
import { MatchmakingResolver } from './games/matchmaking';
import { PlayResolver } from './games/play';
import { GameQueryResolver } from './games/queries';
import { GameSubscriptionResolver } from './games/subscriptions';
import { OPERATOR_RESOLVERS } from './operator';
import { RankingResolver } from './rankings/resolvers';
import { ResultResolver } from './results/resolvers';
import { TOURNAMENT_RESOLVERS } from './tournaments';
import { USER_RESOLVERS } from './users';

const ROOT_DESCRIPTIONS = {
  Query: 'Reading. All but `admin` works without a sign-in.',
  Mutation: 'Changing things. A mutation is answered once it is stored.',
  Subscription: 'Following things, over a graphql-ws WebSocket or an event stream at the same address.',
};

export function createSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [
      GameQueryResolver,
      GameSubscriptionResolver,
      HouseResolver,
      MatchmakingResolver,
      PlayResolver,
      ResultResolver,
      RankingResolver,
      ...USER_RESOLVERS,
      ...TOURNAMENT_RESOLVERS,
      ClubResolver,
      ClubTournamentResolver,
      ...BOT_RESOLVERS,
      ...OPERATOR_RESOLVERS,
    ],
    pubSub: NO_TOPICS,
  });
  passItemsOn(schema);
  // TypeGraphQL has no way to describe the root types.
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS))
    Object.assign(schema.getType(name) ?? {}, { description });
  return schema;
}
