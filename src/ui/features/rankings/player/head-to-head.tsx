import type { ReactNode } from 'react';
import { useT } from '#words';
import type { PlayerProfileFragment } from '@/ui/shared/api/generated/graphql';
import { Panel } from '@/ui/shared/kit/panel';
import { Stat } from '@/ui/shared/kit/stat';

export function HeadToHead({
  wins,
  losses,
  draws,
}: NonNullable<PlayerProfileFragment['headToHead']>): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Head to head')}>
      {wins + losses + draws === 0 ? (
        <p className="text-muted">{t('You two have not finished a game yet.')}</p>
      ) : (
        <dl className="grid grid-cols-3 gap-2 *:px-1 *:shadow-none sm:gap-4">
          <Stat label={t('You won')} tone="red">
            {t.count(wins)}
          </Stat>
          <Stat label={t('Drawn')}>{t.count(draws)}</Stat>
          <Stat label={t('They won')} tone="blue">
            {t.count(losses)}
          </Stat>
        </dl>
      )}
    </Panel>
  );
}
