import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Reset } from '@/ui/features/account/links/reset';
import { queryOf, type QueryProps } from '@/ui/shared/lists/query';

export const metadata: Metadata = { title: 'Reset your password' };

export default async function ResetPage(props: QueryProps): Promise<ReactNode> {
  const { token, next } = await queryOf(props);
  return <Reset token={token} next={next} />;
}
