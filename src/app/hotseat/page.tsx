import type { ReactNode } from 'react';
import { useT } from '#words';
import { msg } from '@/lib/words/message';
import { HotseatGame } from '@/ui/features/local/local-play';
import { Page } from '@/ui/shared/kit/page';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(msg('Play a friend'));

export default function HotseatPage(): ReactNode {
  const t = useT();
  return (
    <Page title={t('Play a friend')} hideTitle>
      <HotseatGame />
    </Page>
  );
}
