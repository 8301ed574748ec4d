import { Args, ArgsType, Ctx, ID, Int, type MiddlewareFn, Resolver, UseMiddleware } from 'type-graphql';
import type { TournamentView } from '@/services/tournaments/views';
import { requireOperator } from '@/services/users/caller';
import type { Context } from '../context';
import { Arg, Code, Mutation, Name, OptionalField, Text } from '../declare';
import { Tournament } from '../tournaments/tournament-types';
import { User } from '../users/user-types';
import { Policy } from './types';

@ArgsType()
class PolicyArgs {
  @OptionalField(Boolean, 'Whether `createUser` works.')
  signUpsOpen?: boolean | null;

  @OptionalField(Boolean, 'Whether obscene names are refused.')
  filterNames?: boolean | null;

  @OptionalField(Boolean, 'Whether hosted bots are published and run.')
  hostsBots?: boolean | null;

  @OptionalField([String], "Replaces all the operator's own refused words.")
  blockedWords?: string[] | null;

  @OptionalField([String], 'Adds to the refused words.')
  addWords?: string[] | null;

  @OptionalField([String], 'Takes these off the refused words.')
  removeWords?: string[] | null;
}

const operatorOnly: MiddlewareFn<Context> = ({ context }, next) => {
  requireOperator(context.caller);
  return next();
};

@Resolver()
@UseMiddleware(operatorOnly)
export class OperatorResolver {
  @Mutation(
    User,
    'Gives a user another name, and retires the old one, with which they can still sign in. Needs ADMIN_TOKEN.',
  )
  adminRenameUser(
    @Ctx() { services }: Context,
    @Name name: string,
    @Text('newName', 'Follows the same rules as at sign-up.') newName: string,
  ): Promise<User> {
    return services.operator.rename(name, newName);
  }

  @Mutation(
    Boolean,
    "Deletes a user's account, as `deleteAccount` would, and retires the name. Needs ADMIN_TOKEN.",
  )
  async adminRemoveUser(@Ctx() { services }: Context, @Name name: string): Promise<boolean> {
    await services.operator.remove(name);
    return true;
  }

  @Mutation(String, 'A password reset link to hand to a user who is locked out. Needs ADMIN_TOKEN.')
  adminResetLink(@Ctx() { services }: Context, @Name name: string): Promise<string> {
    return services.operator.resetLink(name);
  }

  @Mutation(
    User,
    'Stops a user from playing and takes them off every table, or lifts that. Needs ADMIN_TOKEN.',
  )
  adminSuspendUser(
    @Ctx() { services }: Context,
    @Name name: string,
    @Arg('suspended', Boolean, 'False lifts a suspension.', { defaultValue: true })
    suspended: boolean,
  ): Promise<User> {
    return services.operator.suspend(name, suspended);
  }

  @Mutation(
    Int,
    "Takes a user's finished games out of every record, for good, and says how many. Needs ADMIN_TOKEN.",
  )
  adminVoidGames(@Ctx() { services }: Context, @Name name: string): Promise<number> {
    return services.operator.voidGames(name);
  }

  @Mutation(Tournament, 'Cancels a tournament, as its host could. Needs ADMIN_TOKEN.')
  adminCancelTournament(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.operator.cancelTournament(caller, code);
  }

  @Mutation(
    Tournament,
    "Replaces a tournament's title with `[removed]` for good, in any status. Needs ADMIN_TOKEN.",
  )
  adminTakeDownTitle(@Ctx() { services, caller }: Context, @Code() code: string): Promise<TournamentView> {
    return services.operator.takeDownTitle(caller, code);
  }

  @Mutation(Policy, 'Changes those parts of the policy that are given. Needs ADMIN_TOKEN.')
  adminSetPolicy(@Ctx() { services }: Context, @Args(() => PolicyArgs) changes: PolicyArgs): Promise<Policy> {
    return services.operator.setPolicy(changes);
  }

  @Mutation(Boolean, 'Deletes a club, as its owner could. Needs ADMIN_TOKEN.')
  async adminCloseClub(
    @Ctx() { services }: Context,
    @Arg('club', ID, "The club's id, or its code.") club: string,
  ): Promise<boolean> {
    await services.operator.closeClub(club);
    return true;
  }
}
