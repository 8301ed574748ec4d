'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useT } from '#words';
import { AccountRequestResetDocument } from '@/ui/shared/api/generated/graphql';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { hrefOf } from '@/ui/shared/lists/query';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { EmailField, NoMailNotice } from '../fields';
import { storedNextAfterReset } from './next-after-reset';

export function RequestReset({ mailEnabled, next }: { mailEnabled: boolean; next?: string }): ReactNode {
  const t = useT();
  return (
    <Page title={t('Reset your password')} narrow>
      {mailEnabled ? (
        <Panel>
          <ChangeForm
            mutation={AccountRequestResetDocument}
            submit={t('Send me a link')}
            success={t(
              'If that is the confirmed address of an account, a link is on its way. It works for one hour.',
            )}
            onDone={() => storedNextAfterReset.set(next)}
          >
            <EmailField hint={t('The one that you confirmed for your account.')} required />
          </ChangeForm>
        </Panel>
      ) : (
        <NoMailNotice />
      )}
      <Link href={hrefOf('/account', { next })} prefetch={false} className="self-start link">
        {t('Back to signing in')}
      </Link>
    </Page>
  );
}
