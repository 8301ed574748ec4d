import { Arg, Args, ArgsType, Ctx, Field, Int, Mutation, Resolver } from 'type-graphql';
import type { TournamentView } from '@/services/tournaments/views';
import { requireOperator } from '@/services/users/caller';
import type { Context } from '../context';
import { Code, Name, Text } from '../declare';
import { Tournament } from '../tournaments/tournament-types';
import { User } from '../users/user-types';
import { Policy } from './types';

@ArgsType()
class PolicyArgs {
  @Field(() => Boolean, { nullable: true, description: 'Whether `createUser` works.' })
  signUpsOpen?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether obscene names are refused.' })
  filterNames?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether hosted bots are published and run.' })
  hostsBots?: boolean | null;

  @Field(() => [String], { nullable: true, description: "Replaces all the operator's own refused words." })
  blockedWords?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'Adds to the refused words.' })
  addWords?: string[] | null;

  @Field(() => [String], { nullable: true, description: 'Takes these off the refused words.' })
  removeWords?: string[] | null;
}

@Resolver()
export class OperatorResolver {
  @Mutation(() => User, {
    description:
      'Gives a user another name, and retires the old one, with which they can still sign in. Needs ADMIN_TOKEN.',
  })
  adminRenameUser(
    @Ctx() { services, caller }: Context,
    @Name() name: string,
    @Text('newName', 'Follows the same rules as at sign-up.') newName: string,
  ): Promise<User> {
    requireOperator(caller);
    return services.operator.rename(name, newName);
  }

  @Mutation(() => Boolean, {
    description:
      "Deletes a user's account, as `deleteAccount` would, and retires the name. Needs ADMIN_TOKEN.",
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

  @Mutation(() => User, {
    description:
      'Stops a user from playing and takes them off every table, or lifts that. Needs ADMIN_TOKEN.',
  })
  adminSuspendUser(
    @Ctx() { services, caller }: Context,
    @Name() name: string,
    @Arg('suspended', () => Boolean, { defaultValue: true, description: 'False lifts a suspension.' })
    suspended: boolean,
  ): Promise<User> {
    requireOperator(caller);
    return services.operator.suspend(name, suspended);
  }

  @Mutation(() => Int, {
    description:
      "Takes a user's finished games out of every record, for good, and says how many. Needs ADMIN_TOKEN.",
  })
  adminVoidGames(@Ctx() { services, caller }: Context, @Name() name: string): Promise<number> {
    requireOperator(caller);
    return services.operator.voidGames(name);
  }

  @Mutation(() => Tournament, { description: 'Cancels a tournament, as its host could. Needs ADMIN_TOKEN.' })
  adminCancelTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    requireOperator(caller);
    return services.operator.cancelTournament(caller, code);
  }

  @Mutation(() => Tournament, {
    description: "Replaces a tournament's title with `[removed]` for good, in any status. Needs ADMIN_TOKEN.",
  })
  adminTakeDownTitle(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    requireOperator(caller);
    return services.operator.takeDownTitle(caller, code);
  }

  @Mutation(() => Policy, {
    description: 'Changes those parts of the policy that are given. Needs ADMIN_TOKEN.',
  })
  adminSetPolicy(
    @Ctx() { services, caller }: Context,
    @Args(() => PolicyArgs) changes: PolicyArgs,
  ): Promise<Policy> {
    requireOperator(caller);
    return services.operator.setPolicy(changes);
  }
}
