import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Mishap } from '@/ui/shared/site/mishap';
import { titled } from '@/ui/shared/words/words';

export const generateMetadata = titled('frame.pageNotFound');

export default function NotFoundPage(): ReactNode {
  const t = useTranslations();
  return (
    <Mishap
      title={t('frame.pageNotFound')}
      weapon="PAPER"
      actions={
        <LinkButton href="/play" variant="primary">
          {t('frame.playTheCpu')}
        </LinkButton>
      }
    >
      {t('frame.notFoundHint')}
    </Mishap>
  );
}
