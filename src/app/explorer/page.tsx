import type { ReactNode } from 'react';
import { msg } from '@/lib/words/message';
import { Explorer } from '@/ui/features/explorer/explorer';
import { AllWords } from '@/ui/shared/words/all-words';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(msg('API explorer'));

export default function ExplorerPage(): ReactNode {
  return (
    <AllWords>
      <Explorer />
    </AllWords>
  );
}
