import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { AccountDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { AccountView } from './account-view';
import { localPath } from './local-path';

/** After a sign-in the page is rendered again, and this then redirects to `next`. */
export async function Account({ next }: { next?: string }): Promise<ReactNode> {
  const { viewer, ...site } = await serverQuery(AccountDocument, {});
  const onward = localPath(next);
  if (viewer && onward) redirect(onward);
  return <AccountView account={viewer ?? null} {...site} next={onward ?? undefined} />;
}
