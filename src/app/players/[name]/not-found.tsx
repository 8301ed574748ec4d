import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Empty } from '@/ui/shared/kit/loading';
import { Page } from '@/ui/shared/kit/page';
import { titled } from '@/ui/shared/words/words';

export const generateMetadata = titled('rankings.noSuchPlayer');

export default function NoSuchPlayer(): ReactNode {
  const t = useTranslations();
  return (
    <Page title={t('rankings.noSuchPlayer')} narrow>
      <Empty
        title={t('rankings.notFound')}
        actions={
          <LinkButton href="/leaderboard" variant="primary">
            {t('rankings.searchTheLeaderboard')}
          </LinkButton>
        }
      >
        {t('rankings.notFoundHint')}
      </Empty>
    </Page>
  );
}
