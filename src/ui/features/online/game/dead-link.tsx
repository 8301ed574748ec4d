import type { ReactNode } from 'react';
import { useT } from '#words';
import { LinkButton } from '@/ui/shared/kit/button';
import { Mishap } from '@/ui/shared/site/mishap';

export function DeadLink(): ReactNode {
  const t = useT();
  return (
    <Mishap
      title={t('Game not found')}
      weapon="PAPER"
      actions={
        <LinkButton href="/lobby" variant="primary">
          {t('Find a game')}
        </LinkButton>
      }
    >
      {t('This link leads to no game. Check that you have all of it, or ask your friend for a new one.')}
    </Mishap>
  );
}
