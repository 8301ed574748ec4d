import type { ReactNode } from 'react';
import { AccountMailEnabledDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { localPath } from '../local-path';
import { ChoosePassword } from './choose-password';
import { loadLink } from './load-link';
import { RequestReset } from './request-reset';

/** Without a token, this is where one is asked for. */
export async function Reset({ token, next }: { token?: string; next?: string }): Promise<ReactNode> {
  if (token) return <ChoosePassword token={token} owner={(await loadLink(token, 'RESET'))?.user} />;
  const { mailEnabled } = await serverQuery(AccountMailEnabledDocument, {});
  return <RequestReset mailEnabled={mailEnabled} next={localPath(next) ?? undefined} />;
}
