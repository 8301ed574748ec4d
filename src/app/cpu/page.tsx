import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { CpuGame } from '@/ui/features/local/cpu-game';
import { Page } from '@/ui/shared/kit/page';
import { loadBeaten } from '@/ui/shared/ladder/load-beaten';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('frame.playTheCpu');

export default async function CpuPage(): Promise<ReactNode> {
  const [t, onAccount] = await Promise.all([getTranslations(), loadBeaten()]);
  return (
    <Words parts={['habits', 'ladder', 'local', 'ring']}>
      <Page title={t('frame.playTheCpu')} hideTitle>
        <CpuGame onAccount={onAccount} />
      </Page>
    </Words>
  );
}
