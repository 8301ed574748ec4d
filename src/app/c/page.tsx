import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NewClub } from '@/ui/features/clubs/entrance/new-club';
import { MyClubs } from '@/ui/features/clubs/my-clubs';
import { CodeForm } from '@/ui/shared/forms/code-form';
import { Page } from '@/ui/shared/kit/page';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('clubs.title', 'clubs.description');

export default function ClubsRoute(): ReactNode {
  const t = useTranslations();
  return (
    <Page title={t('clubs.title')} lead={t('clubs.description')}>
      <MyClubs />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
        <Words parts={['clubs', 'reasons', 'shared']}>
          <ApiProvider>
            <NewClub />
          </ApiProvider>
        </Words>
        <CodeForm title={t('clubs.joinOne')} action="/join" />
      </div>
    </Page>
  );
}
