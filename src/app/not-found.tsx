import type { ReactNode } from 'react';
import { useT } from '#words';
import { msg } from '@/lib/words/message';
import { LinkButton } from '@/ui/shared/kit/button';
import { Mishap } from '@/ui/shared/site/mishap';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(msg('Page not found'));

export default function NotFoundPage(): ReactNode {
  const t = useT();
  return (
    <Mishap
      title={t('Page not found')}
      weapon="PAPER"
      actions={
        <LinkButton href="/cpu" variant="primary">
          {t('Play the CPU')}
        </LinkButton>
      }
    >
      {t('We came up empty-handed. Check the address, or play a set instead.')}
    </Mishap>
  );
}
