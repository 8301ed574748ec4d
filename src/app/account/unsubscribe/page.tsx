import type { ReactNode } from 'react';
import { msg } from '@/lib/words/message';
import { Unsubscribe } from '@/ui/features/account/links/address-links';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(msg('Stop reminders'));

export default async function UnsubscribePage(props: QueryProps): Promise<ReactNode> {
  return <Unsubscribe token={(await queryOf(props)).token} />;
}
