import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CodeForm } from '@/ui/shared/forms/code-form';
import { Page } from '@/ui/shared/kit/page';
import { ApiProvider } from '@/ui/shared/viewer/api-provider';
import { MyClubs } from '../my-clubs';
import { NewClub } from './new-club';

export function Clubs(): ReactNode {
  const t = useTranslations();
  return (
    <Page title={t('clubs.title')} lead={t('clubs.description')}>
      <MyClubs />
      <div className="grid grid-cols-1 items-start gap-6 md:grid-cols-2">
        <ApiProvider>
          <NewClub />
        </ApiProvider>
        <CodeForm title={t('clubs.joinOne')} action="/join" />
      </div>
    </Page>
  );
}
