import { Arg, Ctx, Mutation, Resolver } from 'type-graphql';
import { requireOwner } from '@/services/users/caller';
import type { Context } from '../context';
import { OptionalText, Text } from '../declare';
import { Session } from './account-types';

@Resolver()
export class SessionResolver {
  @Mutation(() => Session, {
    description: 'Signs up. A name is all that it takes. FORBIDDEN while `signUpsOpen` is false.',
  })
  createUser(
    @Ctx() { services, caller, cookie }: Context,
    @Text('name', '1 to 24 letters, digits, spaces, `_`, `-` or `.`, in any script.') name: string,
    @OptionalText('email', 'For reminders and password resets. It is sent a link to confirm it.')
    email: string | null,
    @OptionalText('password', '8 to 200 characters, for signing in elsewhere.') password: string | null,
    @Arg('isBot', () => Boolean, {
      defaultValue: false,
      description: 'Whether a program will play this account.',
    })
    isBot: boolean,
    @OptionalText('language', 'For mail. See `setLanguage`.') language: string | null,
    @Arg('listed', () => Boolean, {
      defaultValue: true,
      description: 'False keeps them out of searches and lists of users until they finish a public game.',
    })
    listed: boolean,
    @Arg('orNumbered', () => Boolean, {
      defaultValue: false,
      description:
        'Adds a number to a name that is taken, for a guest who will go by it in a club or tournament.',
    })
    orNumbered: boolean,
  ): Promise<Session> {
    return cookie.signIn(() =>
      services.sessions.signUp(caller, { name, email, password, isBot, language, listed, orNumbered }),
    );
  }

  @Mutation(() => Session, { description: 'Opens another session for an account that has a password.' })
  signIn(
    @Ctx() { services, caller, cookie }: Context,
    @Text('name', 'Their name in any letter case, or one from which the operator renamed them.') name: string,
    @Text('password', 'Their password.') password: string,
  ): Promise<Session> {
    return cookie.signIn(() => services.sessions.signIn(caller, name, password));
  }

  @Mutation(() => Boolean, {
    description: "Ends the caller's session and closes its sockets. False if there was none.",
  })
  async signOut(@Ctx() { services, caller, cookie }: Context): Promise<boolean> {
    if (caller.identity) await services.sessions.signOut(requireOwner(caller));
    cookie.clear();
    return caller.identity !== null;
  }

  @Mutation(() => Boolean, {
    description: 'Mails a reset link if the address is a confirmed one. True either way.',
  })
  async requestPasswordReset(
    @Ctx() { services, caller }: Context,
    @Text('email', "The account's address.") email: string,
  ): Promise<boolean> {
    await services.links.requestReset(caller, email);
    return true;
  }

  @Mutation(() => Session, {
    description:
      'Sets a password by a reset link, ends every session, revokes every API token, and opens a new session.',
  })
  resetPassword(
    @Ctx() { services, caller, cookie }: Context,
    @Text('token', 'From the link.') token: string,
    @Text('password', 'The new password, 8 to 200 characters.') password: string,
  ): Promise<Session> {
    // The link's page has already warned that this replaces whoever is signed in.
    return cookie.signIn(() => services.links.resetPassword(caller, token, password), { warned: true });
  }
}
