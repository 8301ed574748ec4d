import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';
import type { ReactNode } from 'react';
import { NotFound } from '@/ui/shared/site/mishap';

export const generateMetadata = titled(msg('Page not found'));

export default function NotFoundPage(): ReactNode {
  return <NotFound />;
}
