import type { ReactNode } from 'react';
import { msg } from '@/lib/words/message';
import { Verify } from '@/ui/features/account/links/load';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(msg('Confirm your address'));

export default async function VerifyPage(props: QueryProps): Promise<ReactNode> {
  return <Verify token={(await queryOf(props)).token} />;
}
