import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LANGUAGES } from '@/lib/words/languages';
import {
  type AccountDetailsFragment,
  AccountResendConfirmationDocument,
  AccountSetEmailDocument,
  AccountSetLanguageDocument,
  AccountSetPasswordDocument,
  AccountSetRemindersDocument,
} from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { announceViewerChange } from '@/ui/shared/api/viewer-changes';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Toggle } from '@/ui/shared/forms/toggle';
import { Badge } from '@/ui/shared/kit/badge';
import { UsernameHint } from '@/ui/shared/kit/fields';
import { Notice, Problem } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { nameTag } from '@/ui/shared/players/name';
import { CurrentPasswordField, EmailField, ForgotLink, NewPasswordField, NoMailNotice } from './fields';

export function PasswordPanel({
  account: { hasPassword, user },
}: {
  account: AccountDetailsFragment;
}): ReactNode {
  const t = useTranslations();
  return (
    <Panel
      title={t('account.password')}
      actions={!hasPassword && <Badge tone="gold">{t('account.noneYet')}</Badge>}
    >
      <ChangeForm
        mutation={AccountSetPasswordDocument}
        submit={hasPassword ? t('account.changePassword') : t('account.addPassword')}
        success={t('account.passwordSaved')}
        beside={hasPassword && <ForgotLink />}
      >
        <p className="text-muted">
          {hasPassword ? t('account.changePasswordLead') : t('account.addPasswordLead')}
        </p>
        <UsernameHint name={user.name} />
        {hasPassword && <CurrentPasswordField />}
        <NewPasswordField />
      </ChangeForm>
    </Panel>
  );
}

export function MailPanel({
  account,
  mailEnabled,
}: {
  account: AccountDetailsFragment;
  mailEnabled: boolean;
}): ReactNode {
  const t = useTranslations();
  const { email, emailVerified, emailRefused, hasPassword, reminders, language } = account;
  return (
    <Panel
      title={t('account.email')}
      actions={
        email && (
          <Badge tone={emailVerified ? 'green' : 'gold'}>
            {emailVerified ? t('account.confirmed') : t('account.notConfirmed')}
          </Badge>
        )
      }
    >
      <div className="flex flex-col gap-5">
        {!mailEnabled && <NoMailNotice />}
        {emailRefused && <Notice kind="error">{t('reasons.EMAIL_REFUSED')}</Notice>}
        {mailEnabled && email && !emailVerified && !emailRefused && (
          <ChangeForm
            key={email}
            mutation={AccountResendConfirmationDocument}
            submit={t('account.resendLink')}
            variant="secondary"
            success={t('account.linkResent')}
          >
            <p>
              {t.rich('account.unconfirmed', {
                email: nameTag(email, 'font-bold wrap-anywhere'),
              })}
            </p>
          </ChangeForm>
        )}
        <ChangeForm
          mutation={AccountSetEmailDocument}
          submit={t('account.saveAddress')}
          success={email ? !emailRefused && t('account.emailSaved') : t('shared.saved')}
        >
          <EmailField
            defaultValue={email ?? ''}
            required={!email}
            hint={email ? t('account.emailHint') : t('account.signUpEmailHint')}
          />
          {hasPassword && <CurrentPasswordField />}
        </ChangeForm>
        <Toggle
          mutation={AccountSetRemindersDocument}
          stored={reminders}
          label={t('account.reminders')}
          hint={t('account.remindersHint')}
        />
        {mailEnabled && email && <MailLanguage stored={language} />}
      </div>
    </Panel>
  );
}

function MailLanguage({ stored }: { stored: string }): ReactNode {
  const t = useTranslations();
  const { send, problem } = useAction(AccountSetLanguageDocument);
  return (
    <>
      <label className="flex flex-wrap items-center gap-3 font-bold">
        {t('account.mailLanguage')}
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
      <Problem of={problem} />
    </>
  );
}
