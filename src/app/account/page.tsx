import type { ReactNode } from 'react';
import { Account } from '@/ui/features/account/account';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('account.account');

export default async function AccountPage(props: QueryProps): Promise<ReactNode> {
  return (
    <Words parts={['account', 'notices', 'reasons', 'shared']}>
      <Account next={(await queryOf(props)).next} />
    </Words>
  );
}
