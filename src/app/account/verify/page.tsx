import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';
import type { ReactNode } from 'react';
import { Verify } from '@/ui/features/account/links/verify';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const generateMetadata = titled(msg('Confirm your address'));

export default async function VerifyPage(props: QueryProps): Promise<ReactNode> {
  return <Verify token={(await queryOf(props)).token} />;
}
