import type { ReactNode } from 'react';
import { AdminEnabledDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { AllWords } from '@/ui/shared/words/all-words';
import { loadT } from '@/ui/shared/words/load';
import { Gate } from './gate';

export async function Admin(): Promise<ReactNode> {
  const t = await loadT();
  const { adminEnabled } = await serverQuery(AdminEnabledDocument, {});
  return (
    <Page title={t('Admin')}>
      {adminEnabled ? (
        <AllWords>
          <Gate />
        </AllWords>
      ) : (
        <Notice kind="warning">
          {t.rich(
            'This page needs a token. Put <code>ADMIN_TOKEN=</code> and a long random secret into the file <code>.env</code>, and start Roshambo again.',
            { code: (text) => <code className="font-bold">{text}</code> },
          )}
        </Notice>
      )}
    </Page>
  );
}
