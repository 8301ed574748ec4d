import { Arg, Ctx, FieldResolver, ID, Mutation, Resolver } from 'type-graphql';
import { MAX_API_TOKENS } from '@/services/users/api-tokens';
import { requireOwner } from '@/services/users/caller';
import type { Context } from '../context';
import { Text } from '../declare';
import { ListSize } from '../guards/list-size';
import { ApiToken, NewApiToken, Viewer } from './account-types';

@Resolver(() => Viewer)
export class ApiTokenResolver {
  @FieldResolver(() => [ApiToken], { description: 'Newest first. FORBIDDEN for an API token.' })
  @ListSize(MAX_API_TOKENS)
  apiTokens(@Ctx() { services, caller }: Context): Promise<ApiToken[]> {
    return services.apiTokens.list(requireOwner(caller));
  }

  @Mutation(() => NewApiToken, {
    description: 'Makes a token that plays as the caller but cannot change the account.',
  })
  createApiToken(
    @Ctx() { services, caller }: Context,
    @Text('label', 'What it is for, in up to 40 characters.') label: string,
  ): Promise<NewApiToken> {
    return services.apiTokens.create(requireOwner(caller), label);
  }

  @Mutation(() => Boolean, { description: 'Ends an API token and closes its sockets.' })
  async revokeApiToken(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID, { description: 'From `viewer.apiTokens`.' }) id: string,
  ): Promise<boolean> {
    await services.apiTokens.revoke(requireOwner(caller), id);
    return true;
  }
}
