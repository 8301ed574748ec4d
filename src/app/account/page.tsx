import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Account } from '@/ui/features/account/account';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const metadata: Metadata = { title: 'Account' };

export default async function AccountPage(props: QueryProps): Promise<ReactNode> {
  return <Account next={(await queryOf(props)).next} />;
}
