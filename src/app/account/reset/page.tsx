import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';
import type { ReactNode } from 'react';
import { Reset } from '@/ui/features/account/links/reset';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const generateMetadata = titled(msg('Reset your password'));

export default async function ResetPage(props: QueryProps): Promise<ReactNode> {
  const { token, next } = await queryOf(props);
  return <Reset token={token} next={next} />;
}
