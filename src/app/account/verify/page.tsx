import type { ReactNode } from 'react';
import { loadLink } from '@/ui/features/account/load-link';
import { ConfirmAddress } from '@/ui/features/account/mail-links';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('account.confirmYourAddress');

export default async function VerifyPage(props: QueryProps): Promise<ReactNode> {
  const { token } = await queryOf(props);
  return (
    <Words parts={['account', 'reasons']}>
      <ConfirmAddress token={token} link={token ? await loadLink(token, 'VERIFY') : null} />
    </Words>
  );
}
