'use client';

import type { ReactNode } from 'react';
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
  const viewer = useViewer();
  const next = useStored(storedNextAfterReset);
  return (
    <LinkPage
      title="Choose a new password"
      token={token}
      dead={!owner && 'This link has expired or has been used.'}
      next={next}
      mutation={AccountResetPasswordDocument}
      submit="Save password"
      success={({ resetPassword }) => (
        <>
          Your password is saved, and you are signed in as <Name>{resetPassword.user.name}</Name>.
        </>
      )}
      help={{ href: hrefOf('/account/reset', { next }), children: 'Get a new link' }}
    >
      <p>
        This sets the password of <Name className="font-bold">{owner?.name}</Name>. It signs you in here, and
        out everywhere else.
      </p>
      {viewer && !viewer.hasPassword && viewer.user.id !== owner?.id && (
        <Notice kind="warning">
          You are signed in as <Name>{viewer.user.name}</Name>, who has no password. Add one on your account
          page first, or that name will be lost.
        </Notice>
      )}
      <UsernameHint name={owner?.name ?? ''} />
      <NewPasswordField />
    </LinkPage>
  );
}
