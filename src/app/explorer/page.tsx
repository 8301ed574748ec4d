import type { ReactNode } from 'react';
import { Explorer } from '@/ui/features/explorer/explorer';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('explorer.apiExplorer');

export default function ExplorerPage(): ReactNode {
  return (
    <Words parts={['explorer']}>
      <Explorer />
    </Words>
  );
}
