import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { AdminEnabledDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Gate } from './gate';

export async function Admin(): Promise<ReactNode> {
  const t = await getTranslations();
  const { adminEnabled } = await serverQuery(AdminEnabledDocument, {});
  return (
    <Page title={t('admin.admin')}>
      {adminEnabled ? (
        <Gate />
      ) : (
        <Notice kind="warning">
          {t.rich('admin.needsToken', { code: (text) => <code className="font-bold">{text}</code> })}
        </Notice>
      )}
    </Page>
  );
}
