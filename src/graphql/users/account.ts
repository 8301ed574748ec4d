import { Ctx, ID, Resolver } from 'type-graphql';
import { requireSession } from '@/services/users/caller';
import { parseLanguage } from '@/services/users/email';
import type { Context } from '../context';
import { Arg, FeedOf, Mutation, OptionalQuery, OptionalText, Query, Text } from '../declare';
import { AccountLink, Viewer } from './account-types';
import { User } from './user-types';

const CurrentPassword = OptionalText('currentPassword', 'Needed if the account has a password.');

@Resolver()
export class AccountResolver {
  @OptionalQuery(Viewer, 'Who is asking. Null when signed out.')
  viewer(@Ctx() { services, caller }: Context): Promise<Viewer> | null {
    return caller.identity && services.accounts.view(caller.identity);
  }

  @Query(Boolean, 'Whether this server sends mail at all.')
  mailEnabled(@Ctx() { services }: Context): boolean {
    return services.site.mailEnabled;
  }

  @Query(String, 'The address at which the server believes that players reach it.')
  publicUrl(@Ctx() { services }: Context): string {
    return services.site.publicUrl;
  }

  @OptionalQuery(
    AccountLink,
    'What a link is for, without using it. Null if it has expired, or has reset a password.',
  )
  accountLink(
    @Ctx() { services }: Context,
    @Text('token', 'From the link.') token: string,
  ): Promise<AccountLink | null> {
    return services.links.view(token);
  }

  @Mutation(Viewer, "Sets the language of the caller's mail. The API's own messages stay English.")
  setLanguage(
    @Ctx() { services, caller }: Context,
    @Text('language', 'A tag such as `de` or `zh-CN`.') language: string,
  ): Promise<Viewer> {
    return services.accounts.update(requireSession(caller), { language: parseLanguage(language) });
  }

  @Mutation(Viewer, 'Clears `Viewer.renamedFrom`, once the caller has read it.')
  dismissRename(@Ctx() { services, caller }: Context): Promise<Viewer> {
    return services.accounts.update(requireSession(caller), { renamedFrom: null });
  }

  @Mutation(Viewer, 'Adds or changes the password, and ends every other session.')
  setPassword(
    @Ctx() { services, caller }: Context,
    @Text('password', 'The new password, 8 to 200 characters.') password: string,
    @CurrentPassword currentPassword?: string | null,
  ): Promise<Viewer> {
    return services.accounts.setPassword(requireSession(caller), password, currentPassword);
  }

  @Mutation(Viewer, 'Changes or removes the address. A new one is sent a link to confirm it.')
  setEmail(
    @Ctx() { services, caller }: Context,
    @Text('email', 'The new address; empty for none.') email: string,
    @CurrentPassword currentPassword?: string | null,
  ): Promise<Viewer> {
    return services.accounts.setEmail(requireSession(caller), email, currentPassword);
  }

  @Mutation(Boolean, 'Sends the link that confirms the address once more.')
  async resendConfirmation(@Ctx() { services, caller }: Context): Promise<boolean> {
    await services.accounts.resendConfirmation(requireSession(caller));
    return true;
  }

  @Mutation(Boolean, 'Confirms an address. Needs no sign-in. NOT_FOUND for a used or expired link.')
  async verifyEmail(
    @Ctx() { services }: Context,
    @Text('token', 'From the link.') token: string,
  ): Promise<boolean> {
    await services.links.verifyEmail(token);
    return true;
  }

  @Mutation(Viewer, 'Turns reminder mail on or off.')
  setReminders(
    @Ctx() { services, caller }: Context,
    @Arg('enabled', Boolean, 'Whether to send it.') enabled: boolean,
  ): Promise<Viewer> {
    return services.accounts.update(requireSession(caller), { reminders: enabled });
  }

  @Mutation(Boolean, 'Turns reminders off by the link in one of them. Needs no sign-in.')
  async unsubscribe(
    @Ctx() { services }: Context,
    @Text('token', 'From the link.') token: string,
  ): Promise<boolean> {
    await services.accounts.unsubscribe(token);
    return true;
  }

  @Mutation(Viewer, 'Marks the account as played by a program, or by a person.')
  setBot(
    @Ctx() { services, caller }: Context,
    @Arg('isBot', Boolean, 'Whether a program plays it.') isBot: boolean,
  ): Promise<Viewer> {
    return services.accounts.setBot(requireSession(caller), isBot);
  }

  @Mutation(Boolean, 'Deletes the account for good. Its finished games stay, without its name.')
  async deleteAccount(
    @Ctx() { services, caller, cookie }: Context,
    @CurrentPassword currentPassword?: string | null,
  ): Promise<boolean> {
    const { userId } = await services.accounts.authorise(requireSession(caller), currentPassword);
    await services.removal.remove(userId);
    cookie.clear();
    return true;
  }

  @FeedOf<{ id: string }>(
    User,
    'A user: now, at once after a rename, a suspension, its lifting or a void, and within 10 s of a result. Needs no sign-in.',
    ({ services }, { id }) => services.directory.watch(id),
  )
  userUpdated(@Arg('id', ID, "The user's `id`.") _id: string): void {}
}
