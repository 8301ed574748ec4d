'use client';

import type { ReactNode } from 'react';
import { useT } from '#words';
import { AccountResetPasswordDocument } from '@/ui/shared/api/generated/graphql';
import { Notice } from '@/ui/shared/kit/notice';
import { useStored } from '@/ui/shared/kit/stored';
import { hrefOf } from '@/ui/shared/lists/query';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { Name } from '@/ui/shared/players/name';
import { NewPasswordField, UsernameHint } from '../fields';
import { LinkPage } from './link-page';
import type { AccountLink } from './load-link';
import { storedNextAfterReset } from './next-after-reset';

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
        t.rich('Your password is saved, and you are signed in as {name}.', {
          name: <Name>{resetPassword.user.name}</Name>,
        })
      }
      help={{ href: hrefOf('/account/reset', { next }), children: t('Get a new link') }}
    >
      <p>
        {t.rich('This sets the password of {name}. It signs you in here, and out everywhere else.', {
          name: <Name className="font-bold">{owner?.name}</Name>,
        })}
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
