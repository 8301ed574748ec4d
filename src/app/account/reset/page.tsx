import type { ReactNode } from 'react';
import { loadLink } from '@/ui/features/account/load-link';
import { localPath } from '@/ui/features/account/local-path';
import { ChoosePassword, RequestReset } from '@/ui/features/account/mail-links';
import { AccountMailEnabledDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('account.resetYourPassword');

/** Without a token, this is where one is asked for. */
export default async function ResetPage(props: QueryProps): Promise<ReactNode> {
  const { token, next } = await queryOf(props);
  return (
    <Words parts={['account', 'reasons']}>
      {token ? (
        <ChoosePassword token={token} owner={(await loadLink(token, 'RESET'))?.user} />
      ) : (
        <RequestReset {...await serverQuery(AccountMailEnabledDocument, {})} next={localPath(next)} />
      )}
    </Words>
  );
}
