import type { ReactNode } from 'react';
import {
  type AccountDetailsFragment,
  AccountResendConfirmationDocument,
  AccountSetEmailDocument,
  AccountSetRemindersDocument,
} from '@/ui/shared/api/generated/graphql';
import { Badge } from '@/ui/shared/kit/badge';
import { Panel } from '@/ui/shared/kit/panel';
import { ChangeForm } from './change-form';
import { CurrentPasswordField, EmailField, NoMailNotice } from './fields';
import { Toggle } from './toggle';

interface MailPanelProps {
  account: AccountDetailsFragment;
  mailEnabled: boolean;
}

export function MailPanel({ account, mailEnabled }: MailPanelProps): ReactNode {
  const { email, emailVerified, hasPassword, reminders } = account;
  return (
    <Panel
      title="E-mail"
      actions={
        email && (
          <Badge tone={emailVerified ? 'green' : 'gold'}>
            {emailVerified ? 'Confirmed' : 'Not confirmed'}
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
            submit="Send the link again"
            variant="secondary"
            success="Another link is on its way."
          >
            <p>
              Open the link in the mail to <bdi className="font-bold wrap-anywhere">{email}</bdi>. Until then,
              that address gets nothing else.
            </p>
          </ChangeForm>
        )}
        <ChangeForm
          mutation={AccountSetEmailDocument}
          submit="Save address"
          success={email ? 'Your address is saved.' : 'Saved.'}
        >
          <EmailField
            defaultValue={email ?? ''}
            required={!email}
            hint={
              email
                ? 'Only you can see it. Leave it empty to remove it.'
                : 'For reminders and password resets. Only you can see it.'
            }
          />
          {hasPassword && <CurrentPasswordField />}
        </ChangeForm>
        <Toggle
          mutation={AccountSetRemindersDocument}
          stored={reminders}
          label="Remind me when it is my move"
          hint="One mail for all the correspondence games that wait for you, once your address is confirmed."
        />
      </div>
    </Panel>
  );
}
