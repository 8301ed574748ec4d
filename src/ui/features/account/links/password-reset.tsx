'use client';

import { useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { AccountRequestResetDocument, AccountResetPasswordDocument } from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { stored, useStored } from '@/ui/shared/kit/stored';
import { hrefOf } from '@/ui/shared/lists/query';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { EmailField, NewPasswordField, NoMailNotice, UsernameHint } from '../fields';
import { localPath } from '../local-path';
import { type AccountLink, LinkPage } from './link-page';

export function ChoosePassword({ token, owner }: { token: string; owner?: AccountLink['user'] }): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const next = useStored(storedNextAfterReset);
  return (
    <LinkPage
      title={t('account.links.resetAction')}
      token={token}
      dead={!owner && t('account.links.resetDead')}
      next={next}
      mutation={AccountResetPasswordDocument}
      submit={t('account.links.savePassword')}
      success={({ resetPassword }) =>
        t.rich('account.links.resetDone', { name: () => <Name>{resetPassword.user.name}</Name> })
      }
      help={{ href: hrefOf('/account/reset', { next }), children: t('account.links.getNewLink') }}
    >
      <p>
        {t.rich('account.links.resetLead', { name: () => <Name className="font-bold">{owner?.name}</Name> })}
      </p>
      {viewer && !viewer.hasPassword && viewer.user.id !== owner?.id && (
        <Notice kind="warning">
          {t.rich('account.links.nameWouldBeLost', { name: () => <Name>{viewer.user.name}</Name> })}
        </Notice>
      )}
      <UsernameHint name={owner?.name ?? ''} />
      <NewPasswordField />
    </LinkPage>
  );
}

export function RequestReset({ mailEnabled, next }: { mailEnabled: boolean; next?: string }): ReactNode {
  const t = useTranslations();
  return (
    <Page title={t('account.resetYourPassword')} narrow>
      {mailEnabled ? (
        <Panel>
          <ChangeForm
            mutation={AccountRequestResetDocument}
            submit={t('account.links.sendLink')}
            success={t('account.links.linkRequested')}
            onDone={() => storedNextAfterReset.set(next)}
          >
            <EmailField hint={t('account.links.emailHint')} required />
          </ChangeForm>
        </Panel>
      ) : (
        <NoMailNotice />
      )}
      <Link href={hrefOf('/account', { next })} prefetch={false} className="self-start link">
        {t('account.links.backToSignIn')}
      </Link>
    </Page>
  );
}

/** Where the player was going when they asked for a reset link. It waits here while they read their mail. */
const storedNextAfterReset = stored({
  key: 'roshambo.next-after-reset',
  read: (value) => (typeof value === 'string' ? (localPath(value) ?? undefined) : undefined),
});
