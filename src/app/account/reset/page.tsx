import type { ReactNode } from 'react';
import { Reset } from '@/ui/features/account/links/load';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('account.resetYourPassword');

export default async function ResetPage(props: QueryProps): Promise<ReactNode> {
  const { token, next } = await queryOf(props);
  return (
    <Words parts={['account', 'reasons']}>
      <Reset token={token} next={next} />
    </Words>
  );
}
