import { Ctx, Mutation, Resolver } from 'type-graphql';
import { requireOperator } from '@/services/users/caller';
import type { Context } from '../context';
import { User } from '../types/user';
import { Name, Text } from './arguments';

@Resolver()
export class OperatorResolver {
  @Mutation(() => User, { description: 'Gives a user another name. Needs ADMIN_TOKEN.' })
  adminRenameUser(
    @Ctx() { services, caller }: Context,
    @Name() name: string,
    @Text('newName', 'Follows the same rules as at sign-up.') newName: string,
  ): Promise<User> {
    requireOperator(caller);
    return services.operator.rename(name, newName);
  }

  @Mutation(() => Boolean, {
    description: "Deletes a user's account, as `deleteAccount` would. Needs ADMIN_TOKEN.",
  })
  async adminRemoveUser(@Ctx() { services, caller }: Context, @Name() name: string): Promise<boolean> {
    requireOperator(caller);
    await services.operator.remove(name);
    return true;
  }

  @Mutation(() => String, {
    description: 'A password reset link to hand to a user who is locked out. Needs ADMIN_TOKEN.',
  })
  adminResetLink(@Ctx() { services, caller }: Context, @Name() name: string): Promise<string> {
    requireOperator(caller);
    return services.operator.resetLink(name);
  }
}
