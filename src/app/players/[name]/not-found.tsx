import type { ReactNode } from 'react';
import { useT } from '#words';
import { msg } from '@/lib/words/message';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/empty';
import { Page } from '@/ui/shared/kit/page';
import { titled } from '@/ui/shared/words/load';

export const generateMetadata = titled(msg('No such player'));

export default function NoSuchPlayer(): ReactNode {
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
