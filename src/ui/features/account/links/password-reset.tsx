'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useT } from '#words';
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
  const t = useT();
  const viewer = useViewer();
  const next = useStored(storedNextAfterReset);
  return (
    <LinkPage
      title={t('Choose a new password')}
      token={token}
      dead={!owner && t('This link has expired or has been used.')}
      next={next}
      mutation={AccountResetPasswordDocument}
      submit={t('Save password')}
      success={({ resetPassword }) =>
        t.rich(
          'Your password is saved, and you are signed in as {name}. Any API tokens that you had are revoked.',
          {
            name: <Name>{resetPassword.user.name}</Name>,
          },
        )
      }
      help={{ href: hrefOf('/account/reset', { next }), children: t('Get a new link') }}
    >
      <p>
        {t.rich(
          'This sets the password of {name}. It signs you in here and out everywhere else, and revokes your API tokens.',
          {
            name: <Name className="font-bold">{owner?.name}</Name>,
          },
        )}
      </p>
      {viewer && !viewer.hasPassword && viewer.user.id !== owner?.id && (
        <Notice kind="warning">
          {t.rich(
            'You are signed in as {name}, who has no password. Add one on your account page first, or that name will be lost.',
            { name: <Name>{viewer.user.name}</Name> },
          )}
        </Notice>
      )}
      <UsernameHint name={owner?.name ?? ''} />
      <NewPasswordField />
    </LinkPage>
  );
}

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
              'If that is the confirmed address of an account, a link will be sent to it, and works for one hour. If none comes, ask whoever runs the site for one.',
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

/** Where the player was going when they asked for a reset link. It waits here while they read their mail. */
const storedNextAfterReset = stored({
  key: 'roshambo.next-after-reset',
  read: (value) => (typeof value === 'string' ? (localPath(value) ?? undefined) : undefined),
});
