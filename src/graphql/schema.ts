import 'reflect-metadata';
import { identity } from 'es-toolkit';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { BotResolver } from './bots/resolvers';
import { ClubResolver, ClubTournamentResolver } from './clubs/resolvers';
import { HouseResolver } from './games/house';
import { GameMutationResolver } from './games/mutations';
import { GameQueryResolver } from './games/queries';
import { OperatorResolver } from './operator/actions';
import { OverviewResolver } from './operator/overview';
import { RankingResolver } from './rankings/resolvers';
import { ResultResolver } from './results/resolvers';
import { TOURNAMENT_RESOLVERS } from './tournaments';
import { AccountResolver } from './users/account';
import { UserResolver } from './users/directory';
import { SessionResolver } from './users/sessions';

const ROOT_DESCRIPTIONS = {
  Query: 'Reading. All but `admin` works without a sign-in.',
  Mutation: 'Changing things. A mutation is answered once it is stored.',
  Subscription: 'Following things, over a graphql-ws WebSocket or an event stream at the same address.',
};

export function createSchema(): GraphQLSchema {
  const schema = buildSchemaSync({
    resolvers: [
      GameQueryResolver,
      HouseResolver,
      GameMutationResolver,
      ResultResolver,
      RankingResolver,
      AccountResolver,
      SessionResolver,
      UserResolver,
      ...TOURNAMENT_RESOLVERS,
      ClubResolver,
      ClubTournamentResolver,
      BotResolver,
      OperatorResolver,
      OverviewResolver,
    ],
    // TypeGraphQL builds no subscription without a PubSub, though one made by `FeedOf` never uses it.
    pubSub: {} as PubSub,
  });
  // A feed's items are the answers. TypeGraphQL's resolver would convert the arguments again for each one.
  for (const field of Object.values(schema.getSubscriptionType()?.getFields() ?? {}))
    field.resolve = identity;
  // TypeGraphQL has no way to describe the root types.
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS))
    Object.assign(schema.getType(name) ?? {}, { description });
  return schema;
}
