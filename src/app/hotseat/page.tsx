import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { HotseatGame } from '@/ui/features/local/local-play';
import { Page } from '@/ui/shared/kit/page';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('local.playAFriend');

export default function HotseatPage(): ReactNode {
  const t = useTranslations();
  return (
    <Words parts={['local', 'ring']}>
      <Page title={t('local.playAFriend')} hideTitle>
        <HotseatGame />
      </Page>
    </Words>
  );
}
