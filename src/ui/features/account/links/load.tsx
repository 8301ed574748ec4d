import type { ReactNode } from 'react';
import { AccountLinkDocument, AccountMailEnabledDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { localPath } from '../local-path';
import { ConfirmAddress } from './address-links';
import type { AccountLink } from './link-page';
import { ChoosePassword, RequestReset } from './password-reset';

/** Without a token, this is where one is asked for. */
export async function Reset({ token, next }: { token?: string; next?: string }): Promise<ReactNode> {
  if (token) return <ChoosePassword token={token} owner={(await loadLink(token, 'RESET'))?.user} />;
  const { mailEnabled } = await serverQuery(AccountMailEnabledDocument, {});
  return <RequestReset mailEnabled={mailEnabled} next={localPath(next) ?? undefined} />;
}

/** Null if the link is dead, or is for something else. */
async function loadLink(token: string, purpose: AccountLink['purpose']): Promise<AccountLink | null> {
  const { accountLink } = await serverQuery(AccountLinkDocument, { token });
  return accountLink?.purpose === purpose ? accountLink : null;
}

export async function Verify({ token }: { token?: string }): Promise<ReactNode> {
  return <ConfirmAddress token={token} link={token ? await loadLink(token, 'VERIFY') : null} />;
}
