import type { ReactNode } from 'react';
import { type AccountDetailsFragment, AccountSignOutDocument } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';
import { ChangeForm } from './change-form';
import { Confirm } from './confirm';
import { forgetSignIn } from './signed-in-as';

interface SignOutProps {
  account: AccountDetailsFragment;
  mailEnabled: boolean;
}

export function SignOut({
  account: { hasPassword, emailVerified, user },
  mailEnabled,
}: SignOutProps): ReactNode {
  if (hasPassword)
    return (
      <ChangeForm
        mutation={AccountSignOutDocument}
        onDone={forgetSignIn}
        submit="Sign out"
        variant="secondary"
      />
    );
  return (
    <Confirm
      opener={{ children: 'Sign out' }}
      title="Sign out and lose your name?"
      mutation={AccountSignOutDocument}
      onDone={forgetSignIn}
      submit="Sign out anyway"
    >
      <p>
        You have no password, so the name <Name className="font-bold">{user.name}</Name> and its record will
        be lost
        {emailVerified && mailEnabled ? ' unless you ask for a reset link by mail' : ' for good'}. Add a
        password first to keep them.
      </p>
    </Confirm>
  );
}
