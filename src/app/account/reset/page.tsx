import type { ReactNode } from 'react';
import { msg } from '@/lib/words/message';
import { Reset } from '@/ui/features/account/links/load';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(msg('Reset your password'));

export default async function ResetPage(props: QueryProps): Promise<ReactNode> {
  const { token, next } = await queryOf(props);
  return <Reset token={token} next={next} />;
}
