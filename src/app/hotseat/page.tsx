import { useT } from '#words';
import { msg } from '@/lib/words/message';
import { titled } from '@/ui/shared/words/load';
import type { ReactNode } from 'react';
import { Page } from '@/ui/shared/kit/page';
import { HotseatGame } from '@/ui/features/local/hotseat-game';

export const generateMetadata = titled(msg('Play a friend'));

export default function HotseatPage(): ReactNode {
  const t = useT();
  return (
    <Page title={t('Play a friend')} hideTitle>
      <HotseatGame />
    </Page>
  );
}
