import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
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
  const t = useTranslations();
  if (hasPassword)
    return (
      <ChangeForm
        mutation={AccountSignOutDocument}
        onDone={forgetSignIn}
        submit={t('account.signOut')}
        variant="secondary"
      />
    );
  return (
    <Confirm
      opener={{ children: t('account.signOut') }}
      title={t('account.signOutQuestion')}
      mutation={AccountSignOutDocument}
      onDone={forgetSignIn}
      submit={t('account.signOutAnyway')}
    >
      <p>
        {t.rich(emailVerified && mailEnabled ? 'account.signOutRecoverable' : 'account.signOutFinal', {
          name: () => <Name className="font-bold">{user.name}</Name>,
        })}
      </p>
    </Confirm>
  );
}
