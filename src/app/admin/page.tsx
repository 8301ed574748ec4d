import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Gate } from '@/ui/features/admin/dashboard';
import { AdminEnabledDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { titled, Words } from '@/ui/shared/words/words';

export const generateMetadata = titled('admin.admin');

export default async function AdminRoute(): Promise<ReactNode> {
  const [t, { adminEnabled }] = await Promise.all([getTranslations(), serverQuery(AdminEnabledDocument, {})]);
  return (
    <Page title={t('admin.admin')}>
      {adminEnabled ? (
        <Words parts={['admin', 'reasons', 'shared']}>
          <Gate />
        </Words>
      ) : (
        <Notice kind="warning">
          {t.rich('admin.needsToken', { code: (text) => <code className="font-bold">{text}</code> })}
        </Notice>
      )}
    </Page>
  );
}
