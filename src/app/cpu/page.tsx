import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CpuGame } from '@/ui/features/local/cpu-game';
import { Page } from '@/ui/shared/kit/page';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('local.playTheCpu');

export default function CpuPage(): ReactNode {
  const t = useTranslations();
  return (
    <Words parts={['arena', 'habits', 'local']}>
      <Page title={t('local.playTheCpu')} hideTitle>
        <CpuGame />
      </Page>
    </Words>
  );
}
