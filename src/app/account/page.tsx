import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { AccountView } from '@/ui/features/account/account-view';
import { localPath } from '@/ui/features/account/local-path';
import { AccountDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('account.account');

/** After a sign-in the page is rendered again, and this then redirects to `next`. */
export default async function AccountPage(props: QueryProps): Promise<ReactNode> {
  const { viewer, ...site } = await serverQuery(AccountDocument, {});
  const next = localPath((await queryOf(props)).next);
  if (viewer && next) redirect(next);
  return (
    <Words parts={['account', 'notices', 'reasons', 'shared']}>
      <AccountView account={viewer} {...site} next={next} />
    </Words>
  );
}
