import { Ctx, ID, Int, Resolver } from 'type-graphql';
import { MAX_API_TOKENS } from '@/services/users/api-tokens';
import { requireSession } from '@/services/users/caller';
import type { Context } from '../context';
import { Arg, FieldResolver, Mutation, OptionalQuery, OptionalText, Text } from '../declare';
import { ListSize } from '../guards/list-size';
import { ApiToken, NewApiToken, Session, Viewer } from './account-types';
import { User } from './user-types';

const DeviceCode = Text('code', 'From `createDeviceCode`, in any letter case, with any spaces or hyphens.');

@Resolver(() => Viewer)
export class SessionResolver {
  @Mutation(Session, 'Signs up. A name is all that it takes. FORBIDDEN while `signUpsOpen` is false.')
  createUser(
    @Ctx() { services, caller, cookie }: Context,
    @Text('name', '1 to 24 letters, digits, spaces, `_`, `-` or `.`, in any script.') name: string,
    @OptionalText('email', 'For reminders and password resets. It is sent a link to confirm it.')
    email: string | null,
    @OptionalText('password', '8 to 200 characters, for signing in elsewhere.') password: string | null,
    @Arg('isBot', Boolean, 'Whether a program will play this account.', { defaultValue: false })
    isBot: boolean,
    @OptionalText('language', 'For mail. See `setLanguage`.') language: string | null,
    @Arg(
      'listed',
      Boolean,
      'False keeps them out of searches and lists of users until they finish a public game.',
      { defaultValue: true },
    )
    listed: boolean,
    @Arg(
      'orNumbered',
      Boolean,
      'Adds a number to a name that is taken, for a guest who will go by it in a club or tournament.',
      { defaultValue: false },
    )
    orNumbered: boolean,
  ): Promise<Session> {
    return cookie.signIn(() =>
      services.sessions.signUp(caller, { name, email, password, isBot, language, listed, orNumbered }),
    );
  }

  @Mutation(Session, 'Opens another session for an account that has a password.')
  signIn(
    @Ctx() { services, caller, cookie }: Context,
    @Text('name', 'Their name in any letter case, or one from which the operator renamed them.') name: string,
    @Text('password', 'Their password.') password: string,
  ): Promise<Session> {
    return cookie.signIn(() => services.sessions.signIn(caller, name, password));
  }

  @Mutation(Boolean, "Ends the caller's session and closes its sockets. False if there was none.")
  async signOut(@Ctx() { services, caller, cookie }: Context): Promise<boolean> {
    if (caller.identity) await services.sessions.signOut(requireSession(caller));
    cookie.clear();
    return caller.identity !== null;
  }

  @Mutation(Boolean, 'Mails a reset link if the address is a confirmed one. True either way.')
  async requestPasswordReset(
    @Ctx() { services, caller }: Context,
    @Text('email', "The account's address.") email: string,
  ): Promise<boolean> {
    await services.links.requestReset(caller, email);
    return true;
  }

  @Mutation(
    Session,
    'Sets a password by a reset link, ends every session, revokes every API token, and opens a new session.',
  )
  resetPassword(
    @Ctx() { services, caller, cookie }: Context,
    @Text('token', 'From the link.') token: string,
    @Text('password', 'The new password, 8 to 200 characters.') password: string,
  ): Promise<Session> {
    // The link's page has already warned that this replaces whoever is signed in.
    return cookie.signIn(() => services.links.resetPassword(caller, token, password), { warned: true });
  }

  @Mutation(
    String,
    "A code for `signInWithCode`, good once for ten minutes. It ends this session's last one.",
  )
  createDeviceCode(@Ctx() { services, caller }: Context): Promise<string> {
    return services.deviceCodes.create(requireSession(caller));
  }

  @OptionalQuery(
    User,
    'Whom a device code would sign in, without using it. NOT_FOUND for a used or expired one.',
  )
  async deviceCodeUser(@Ctx() { services, caller }: Context, @DeviceCode code: string): Promise<User> {
    return (await services.deviceCodes.require(caller, code)).user;
  }

  @Mutation(Session, 'Opens another session by a device code, with no password.')
  async signInWithCode(
    @Ctx() { services, caller, cookie, viewerId }: Context,
    @DeviceCode code: string,
    @Arg(
      'replace',
      Boolean,
      "For the site's own pages: go on after NAME_WOULD_BE_LOST, which leaves the code unused.",
      { defaultValue: false },
    )
    replace: boolean,
  ): Promise<Session> {
    const live = await services.deviceCodes.require(caller, code);
    return cookie.signIn(() => services.deviceCodes.use(live), {
      warned: replace || live.user.id === viewerId,
    });
  }

  @Mutation(
    Int,
    "Ends the caller's other sessions and any device code, and counts the sessions. API tokens stay.",
  )
  signOutElsewhere(@Ctx() { services, caller }: Context): Promise<number> {
    return services.sessions.signOutElsewhere(requireSession(caller));
  }

  @FieldResolver([ApiToken], 'Newest first. FORBIDDEN for an API token.')
  @ListSize(MAX_API_TOKENS)
  apiTokens(@Ctx() { services, caller }: Context): Promise<ApiToken[]> {
    return services.apiTokens.list(requireSession(caller));
  }

  @Mutation(NewApiToken, 'Makes a token that plays as the caller but cannot change the account.')
  createApiToken(
    @Ctx() { services, caller }: Context,
    @Text('label', 'What it is for, in up to 40 characters.') label: string,
  ): Promise<NewApiToken> {
    return services.apiTokens.create(requireSession(caller), label);
  }

  @Mutation(Boolean, 'Ends an API token and closes its sockets.')
  async revokeApiToken(
    @Ctx() { services, caller }: Context,
    @Arg('id', ID, 'From `viewer.apiTokens`.') id: string,
  ): Promise<boolean> {
    await services.apiTokens.revoke(requireSession(caller), id);
    return true;
  }
}
