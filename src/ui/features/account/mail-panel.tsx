import type { ReactNode } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
import { LANGUAGES } from '@/lib/words/languages';
import {
  type AccountDetailsFragment,
  AccountResendConfirmationDocument,
  AccountSetEmailDocument,
  AccountSetLanguageDocument,
  AccountSetRemindersDocument,
} from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Toggle } from '@/ui/shared/forms/toggle';
import { Badge } from '@/ui/shared/kit/badge';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { CurrentPasswordField, EmailField, NoMailNotice } from './fields';

interface MailPanelProps {
  account: AccountDetailsFragment;
  mailEnabled: boolean;
}

export function MailPanel({ account, mailEnabled }: MailPanelProps): ReactNode {
  const t = useT();
  const { email, emailVerified, emailRefused, hasPassword, reminders, language } = account;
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
        {emailRefused && <Notice kind="error">{t(REASONS.EMAIL_REFUSED.say)}</Notice>}
        {mailEnabled && email && !emailVerified && !emailRefused && (
          <ChangeForm
            key={email}
            mutation={AccountResendConfirmationDocument}
            submit={t('Send the link again')}
            variant="secondary"
            success={t('Another link is on its way.')}
          >
            <p>
              {t.rich('Open the link in the mail to {email}. Until then, that address gets nothing else.', {
                email: <Name className="font-bold wrap-anywhere">{email}</Name>,
              })}
            </p>
          </ChangeForm>
        )}
        <ChangeForm
          mutation={AccountSetEmailDocument}
          submit={t('Save address')}
          success={email ? !emailRefused && t('Your address is saved.') : t('Saved.')}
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
        {mailEnabled && email && <MailLanguage stored={language} />}
      </div>
    </Panel>
  );
}

function MailLanguage({ stored }: { stored: string }): ReactNode {
  const t = useT();
  const { send, problem } = useAction(AccountSetLanguageDocument);
  return (
    <>
      <label className="flex flex-wrap items-center gap-3 font-bold">
        {t('Mail is written in')}
        <select
          value={stored}
          onChange={({ target }) => void send({ language: target.value }).then(announceViewerChange)}
          className="min-h-12 cursor-pointer rounded-xl border-3 border-line bg-surface px-2"
        >
          {Object.entries(LANGUAGES).map(([language, name]) => (
            <option key={language} value={language} lang={language}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {problem && <Notice kind="error">{problem.message}</Notice>}
    </>
  );
}
