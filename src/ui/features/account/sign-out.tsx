import type { ReactNode } from 'react';
import { useT } from '#words';
import { type AccountDetailsFragment, AccountSignOutDocument } from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Name } from '@/ui/shared/players/name';
import { forgetSignIn } from './account-notices';

interface SignOutProps {
  account: AccountDetailsFragment;
  mailEnabled: boolean;
}

export function SignOut({
  account: { hasPassword, emailVerified, user },
  mailEnabled,
}: SignOutProps): ReactNode {
  const t = useT();
  if (hasPassword)
    return (
      <ChangeForm
        mutation={AccountSignOutDocument}
        onDone={forgetSignIn}
        submit={t('Sign out')}
        variant="secondary"
      />
    );
  return (
    <Confirm
      opener={{ children: t('Sign out') }}
      title={t('Sign out and lose your name?')}
      mutation={AccountSignOutDocument}
      onDone={forgetSignIn}
      submit={t('Sign out anyway')}
    >
      <p>
        {t.rich(
          emailVerified && mailEnabled
            ? 'You have no password, so the name {name} and its record will be lost unless you ask for a reset link by mail. Add a password first to keep them.'
            : 'You have no password, so the name {name} and its record will be lost for good. Add a password first to keep them.',
          { name: <Name className="font-bold">{user.name}</Name> },
        )}
      </p>
    </Confirm>
  );
}
