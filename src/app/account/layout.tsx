import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { Words } from '@/ui/shared/words/words';

export const metadata: Metadata = { robots: { index: false } };

export default function AccountLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <Words parts={['reasons']}>
      <ApiProvider>{children}</ApiProvider>
    </Words>
  );
}
