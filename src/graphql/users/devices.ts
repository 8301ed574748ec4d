import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import { requireOwner } from '@/services/users/caller';
import type { Context } from '../context';
import { Text } from '../declare';
import { Session } from './account-types';
import { User } from './user-types';

const DeviceCode = Text('code', 'From `createDeviceCode`, in any letter case, with any spaces or hyphens.');

@Resolver()
export class DeviceResolver {
  @Mutation(() => String, {
    description: "A code for `signInWithCode`, good once for ten minutes. It ends this session's last one.",
  })
  createDeviceCode(@Ctx() { services, caller }: Context): Promise<string> {
    return services.deviceCodes.create(requireOwner(caller));
  }

  @Query(() => User, {
    nullable: true,
    description: 'Whom a device code would sign in, without using it. NOT_FOUND for a used or expired one.',
  })
  async deviceCodeUser(@Ctx() { services, caller }: Context, @DeviceCode code: string): Promise<User> {
    return (await services.deviceCodes.require(caller, code)).user;
  }

  @Mutation(() => Session, { description: 'Opens another session by a device code, with no password.' })
  async signInWithCode(
    @Ctx() { services, caller, cookie, viewerId }: Context,
    @DeviceCode code: string,
    @Arg('replace', () => Boolean, {
      defaultValue: false,
      description: "For the site's own pages: go on after NAME_WOULD_BE_LOST, which leaves the code unused.",
    })
    replace: boolean,
  ): Promise<Session> {
    const live = await services.deviceCodes.require(caller, code);
    return cookie.signIn(() => services.deviceCodes.use(live), {
      warned: replace || live.user.id === viewerId,
    });
  }

  @Mutation(() => Int, {
    description:
      "Ends the caller's other sessions and any device code, and counts the sessions. API tokens stay.",
  })
  signOutElsewhere(@Ctx() { services, caller }: Context): Promise<number> {
    return services.sessions.signOutElsewhere(requireOwner(caller));
  }
}
