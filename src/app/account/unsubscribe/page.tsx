import type { ReactNode } from 'react';
import { Unsubscribe } from '@/ui/features/account/mail-links';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('account.stopReminders');

export default async function UnsubscribePage(props: QueryProps): Promise<ReactNode> {
  return (
    <Words parts={['account', 'reasons']}>
      <Unsubscribe token={(await queryOf(props)).token} />
    </Words>
  );
}
