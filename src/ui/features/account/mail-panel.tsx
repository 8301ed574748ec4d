import type { ReactNode } from 'react';
import { useT } from '#words';
import {
  type AccountDetailsFragment,
  AccountResendConfirmationDocument,
  AccountSetEmailDocument,
  AccountSetRemindersDocument,
} from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { Panel } from '@/ui/shared/kit/panel';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { CurrentPasswordField, EmailField, NoMailNotice } from './fields';
import { Toggle } from '@/ui/shared/forms/toggle';

interface MailPanelProps {
  account: AccountDetailsFragment;
  mailEnabled: boolean;
}

export function MailPanel({ account, mailEnabled }: MailPanelProps): ReactNode {
  const t = useT();
  const { email, emailVerified, hasPassword, reminders } = account;
  return (
    <Panel
      title={t('E-mail')}
      actions={
        email && (
          <Badge tone={emailVerified ? 'green' : 'gold'}>
            {emailVerified ? t('Confirmed') : t('Not confirmed')}
          </Badge>
        )
      }
    >
      <div className="flex flex-col gap-5">
        {!mailEnabled && <NoMailNotice />}
        {mailEnabled && email && !emailVerified && (
          <ChangeForm
            key={email}
            mutation={AccountResendConfirmationDocument}
            submit={t('Send the link again')}
            variant="secondary"
            success={t('Another link is on its way.')}
          >
            <p>
              {t.rich('Open the link in the mail to {email}. Until then, that address gets nothing else.', {
                email: <bdi className="font-bold wrap-anywhere">{email}</bdi>,
              })}
            </p>
          </ChangeForm>
        )}
        <ChangeForm
          mutation={AccountSetEmailDocument}
          submit={t('Save address')}
          success={email ? t('Your address is saved.') : t('Saved.')}
        >
          <EmailField
            defaultValue={email ?? ''}
            required={!email}
            hint={
              email
                ? t('Only you can see it. Leave it empty to remove it.')
                : t('For reminders and password resets. Only you can see it.')
            }
          />
          {hasPassword && <CurrentPasswordField />}
        </ChangeForm>
        <Toggle
          mutation={AccountSetRemindersDocument}
          stored={reminders}
          label={t('Remind me when it is my move')}
          hint={t(
            'One mail for all the correspondence games that wait for you, once your address is confirmed.',
          )}
        />
      </div>
    </Panel>
  );
}
