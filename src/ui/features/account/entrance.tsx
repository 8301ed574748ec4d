import type { ReactNode } from 'react';
import { NAME_LENGTH, PASSWORD_LENGTH } from '@/lib/limits';
import { AccountSignInDocument, AccountSignUpDocument } from '@/ui/shared/api/generated/graphql';
import { Panel } from '@/ui/shared/kit/panel';
import { ChangeForm } from './change-form';
import { CurrentPasswordField, EmailField, ForgotLink, NameField, NewPasswordField } from './fields';

export function Entrance({ mailEnabled, next }: { mailEnabled: boolean; next?: string }): ReactNode {
  return (
    <div className="grid items-start gap-6 md:grid-cols-2">
      <Panel title="New here?">
        <ChangeForm mutation={AccountSignUpDocument} submit="Sign up">
          <NameField hint={`Up to ${NAME_LENGTH.max} characters, in any script. Everyone can see it.`} />
          <NewPasswordField
            label="Password (optional)"
            hint={`${PASSWORD_LENGTH.min} characters or more. It lets you sign in elsewhere.`}
            required={false}
          />
          {mailEnabled && (
            <EmailField
              label="E-mail address (optional)"
              hint="For reminders and password resets. Only you can see it."
            />
          )}
        </ChangeForm>
      </Panel>
      <Panel title="Played before?">
        <ChangeForm mutation={AccountSignInDocument} submit="Sign in" beside={<ForgotLink next={next} />}>
          <NameField />
          <CurrentPasswordField label="Password" name="password" />
        </ChangeForm>
      </Panel>
    </div>
  );
}
