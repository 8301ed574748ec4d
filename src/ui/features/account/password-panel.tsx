import type { ReactNode } from 'react';
import { useT } from '#words';
import { type AccountDetailsFragment, AccountSetPasswordDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { Panel } from '@/ui/shared/kit/panel';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { CurrentPasswordField, ForgotLink, NewPasswordField, UsernameHint } from './fields';

export function PasswordPanel({
  account: { hasPassword, user },
}: {
  account: AccountDetailsFragment;
}): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Password')} actions={!hasPassword && <Badge tone="gold">{t('None yet')}</Badge>}>
      <ChangeForm
        mutation={AccountSetPasswordDocument}
        submit={hasPassword ? t('Change password') : t('Add password')}
        success={t('Your password is saved.')}
        beside={hasPassword && <ForgotLink />}
      >
        <p className="text-muted">
          {hasPassword
            ? t('A new password signs you out everywhere else.')
            : t(
                'Your name lives in this browser alone. Add a password to keep it, and to sign in elsewhere.',
              )}
        </p>
        <UsernameHint name={user.name} />
        {hasPassword && <CurrentPasswordField />}
        <NewPasswordField />
      </ChangeForm>
    </Panel>
  );
}
