import type { ReactNode } from 'react';
import { Verify } from '@/ui/features/account/links/load';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('account.confirmYourAddress');

export default async function VerifyPage(props: QueryProps): Promise<ReactNode> {
  return (
    <Words parts={['account', 'reasons']}>
      <Verify token={(await queryOf(props)).token} />
    </Words>
  );
}
