import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NotFound } from '@/ui/shared/site/mishap';

export const metadata: Metadata = { title: 'Page not found' };

export default function NotFoundPage(): ReactNode {
  return <NotFound />;
}
