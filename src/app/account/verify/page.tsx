import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { Verify } from '@/ui/account/links/verify';
import { queryOf, type QueryProps } from '@/ui/history/address';

export const metadata: Metadata = { title: 'Confirm your address' };

export default async function VerifyPage(props: QueryProps): Promise<ReactNode> {
  return <Verify token={(await queryOf(props)).token} />;
}
