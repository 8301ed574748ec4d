import type { ReactNode } from 'react';
import { type AccountDetailsFragment, AccountSetPasswordDocument } from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { Panel } from '@/ui/shared/kit/panel';
import { ChangeForm } from './change-form';
import { CurrentPasswordField, ForgotLink, NewPasswordField, UsernameHint } from './fields';

export function PasswordPanel({
  account: { hasPassword, user },
}: {
  account: AccountDetailsFragment;
}): ReactNode {
  return (
    <Panel title="Password" actions={!hasPassword && <Badge tone="gold">None yet</Badge>}>
      <ChangeForm
        mutation={AccountSetPasswordDocument}
        submit={hasPassword ? 'Change password' : 'Add password'}
        success="Your password is saved."
        beside={hasPassword && <ForgotLink />}
      >
        <p className="text-muted">
          {hasPassword
            ? 'A new password signs you out everywhere else.'
            : 'Your name lives in this browser alone. Add a password to keep it, and to sign in elsewhere.'}
        </p>
        <UsernameHint name={user.name} />
        {hasPassword && <CurrentPasswordField />}
        <NewPasswordField />
      </ChangeForm>
    </Panel>
  );
}
