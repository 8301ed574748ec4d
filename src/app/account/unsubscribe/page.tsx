import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';
import type { ReactNode } from 'react';
import { Unsubscribe } from '@/ui/features/account/links/unsubscribe';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const generateMetadata = titled(msg('Stop reminders'));

export default async function UnsubscribePage(props: QueryProps): Promise<ReactNode> {
  return <Unsubscribe token={(await queryOf(props)).token} />;
}
