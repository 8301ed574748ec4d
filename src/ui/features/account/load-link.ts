import { AccountLinkDocument, type AccountLinkQuery } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';

export type AccountLink = NonNullable<AccountLinkQuery['accountLink']>;

/** Null if the link is dead, or is for something else. */
export async function loadLink(token: string, purpose: AccountLink['purpose']): Promise<AccountLink | null> {
  const { accountLink } = await serverQuery(AccountLinkDocument, { token });
  return accountLink?.purpose === purpose ? accountLink : null;
}
