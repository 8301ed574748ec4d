import type { ReactNode } from 'react';
import { useT } from '#words';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Page } from '@/ui/shared/kit/page';

export function NoSuchPlayer(): ReactNode {
  const t = useT();
  return (
    <Page title={t('No such player')} narrow>
      <Empty
        title={t('Nobody goes by that name')}
        actions={
          <LinkButton href="/leaderboard" variant="primary">
            {t('Search the leaderboard')}
          </LinkButton>
        }
      >
        {t('Check the spelling. The account may also have been renamed or deleted.')}
      </Empty>
    </Page>
  );
}
