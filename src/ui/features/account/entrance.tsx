import type { ReactNode } from 'react';
import { useT } from '#words';
import { NAME_LENGTH, PASSWORD_LENGTH } from '@/lib/limits';
import { AccountSignInDocument, AccountSignUpDocument } from '@/ui/shared/api/generated/graphql';
import { Panel } from '@/ui/shared/kit/panel';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { CurrentPasswordField, EmailField, ForgotLink, NameField, NewPasswordField } from './fields';

export function Entrance({ mailEnabled, next }: { mailEnabled: boolean; next?: string }): ReactNode {
  const t = useT();
  return (
    <div className="grid items-start gap-6 md:grid-cols-2">
      <Panel title={t('New here?')}>
        <ChangeForm mutation={AccountSignUpDocument} submit={t('Sign up')}>
          <input type="hidden" name="language" value={t.language} />
          <NameField
            hint={t('Up to {max} characters, in any script. Everyone can see it.', { max: NAME_LENGTH.max })}
          />
          <NewPasswordField
            label={t('Password (optional)')}
            hint={t('{min} characters or more. It lets you sign in elsewhere.', { min: PASSWORD_LENGTH.min })}
            required={false}
          />
          {mailEnabled && (
            <EmailField
              label={t('E-mail address (optional)')}
              hint={t('For reminders and password resets. Only you can see it.')}
            />
          )}
        </ChangeForm>
      </Panel>
      <Panel title={t('Played before?')}>
        <ChangeForm
          mutation={AccountSignInDocument}
          submit={t('Sign in')}
          beside={<ForgotLink next={next} />}
        >
          <NameField />
          <CurrentPasswordField label={t('Password')} name="password" />
        </ChangeForm>
      </Panel>
    </div>
  );
}
