import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { DailyGame } from '@/ui/features/daily/daily-game';
import { Page } from '@/ui/shared/kit/page';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('daily.title', 'daily.invitation');

export default function TodayPage(): ReactNode {
  const t = useTranslations();
  return (
    <Words parts={['daily', 'ring', 'shared']}>
      <Page title={t('daily.title')} hideTitle>
        <DailyGame />
      </Page>
    </Words>
  );
}
