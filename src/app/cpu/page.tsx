import { useT } from '#words';
import { msg } from '@/lib/words/message';
import { AllWords } from '@/ui/shared/words/all-words';
import { titled } from '@/ui/shared/words/load';
import type { ReactNode } from 'react';
import { Page } from '@/ui/shared/kit/page';
import { CpuGame } from '@/ui/features/local/cpu-game';

export const generateMetadata = titled(msg('Play the CPU'));

export default function CpuPage(): ReactNode {
  const t = useT();
  return (
    <Page title={t('Play the CPU')} hideTitle>
      <AllWords>
        <CpuGame />
      </AllWords>
    </Page>
  );
}
