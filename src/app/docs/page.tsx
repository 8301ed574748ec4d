import type { ReactNode } from 'react';
import { Contents } from '@/ui/features/manual/manual';
import { siteUrl } from '@/ui/shared/api/site-url';
import { titled } from '@/ui/shared/words/words';

export const generateMetadata = titled('manual.title', 'manual.lead');

export default async function DocsContentsPage(): Promise<ReactNode> {
  return <Contents site={(await siteUrl())?.origin ?? ''} />;
}
