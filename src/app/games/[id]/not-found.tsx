import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Mishap } from '@/ui/shared/site/mishap';

export default function GameNotFound(): ReactNode {
  const t = useTranslations();
  return (
    <Mishap
      title={t('game.gameNotFound')}
      weapon="PAPER"
      actions={
        <LinkButton href="/lobby" variant="primary">
          {t('game.findAGame')}
        </LinkButton>
      }
    >
      {t('game.deadLink')}
    </Mishap>
  );
}
