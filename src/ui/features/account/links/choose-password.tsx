'use client';

import type { ReactNode } from 'react';
import { AccountResetPasswordDocument } from '@/ui/shared/api/generated/graphql';
import { Notice } from '@/ui/shared/kit/notice';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { NewPasswordField } from '../fields';
import { LinkPage } from './link-page';

export function ChoosePassword({ token }: { token: string }): ReactNode {
  const viewer = useViewer();
  return (
    <LinkPage
      title="Choose a new password"
      token={token}
      mutation={AccountResetPasswordDocument}
      submit="Save password"
      success={({ resetPassword }) => (
        <>
          Your password is saved, and you are signed in as <bdi>{resetPassword.user.name}</bdi>.
        </>
      )}
      help={{ href: '/account/reset', children: 'Get a new link' }}
    >
      <p>This signs you in here, and out everywhere else.</p>
      {viewer && !viewer.hasPassword && (
        <Notice kind="warning">
          You are signed in as <bdi>{viewer.user.name}</bdi>, who has no password. If this link is for another
          account, add a password on your account page first, or that name will be lost.
        </Notice>
      )}
      <NewPasswordField />
    </LinkPage>
  );
}
