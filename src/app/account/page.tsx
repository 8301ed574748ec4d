import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';
import type { ReactNode } from 'react';
import { Account } from '@/ui/features/account/account';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const generateMetadata = titled(msg('Account'));

export default async function AccountPage(props: QueryProps): Promise<ReactNode> {
  return <Account next={(await queryOf(props)).next} />;
}
