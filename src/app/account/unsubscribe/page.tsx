import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Unsubscribe } from '@/ui/account/links/unsubscribe';
import { queryOf, type QueryProps } from '@/ui/history/address';

export const metadata: Metadata = { title: 'Stop reminders' };

export default async function UnsubscribePage(props: QueryProps): Promise<ReactNode> {
  return <Unsubscribe token={(await queryOf(props)).token} />;
}
