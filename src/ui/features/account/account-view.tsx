'use client';

import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { NAME_LENGTH, PASSWORD_LENGTH } from '@/lib/limits';
import { SECOND } from '@/lib/time';
import {
  type AccountDetailsFragment,
  AccountDocument,
  AccountSignInDocument,
  AccountSignOutDocument,
  AccountSignUpDocument,
} from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { ActionForm, ChangeForm } from '@/ui/shared/forms/change-form';
import { Confirm } from '@/ui/shared/forms/confirm';
import { TakenNameHint } from '@/ui/shared/forms/name-field';
import { Link } from '@/ui/shared/kit/link';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { hrefOf } from '@/ui/shared/lists/query';
import { nameTag } from '@/ui/shared/players/name';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { forgetSignIn } from './account-notices';
import { BotsPanel } from './bots-panel';
import { DataPanel } from './data-panel';
import { DevicesPanel } from './devices-panel';
import {
  CurrentPasswordField,
  EmailField,
  ForgotLink,
  NewPasswordField,
  NoMailNotice,
  UsernameField,
} from './fields';
import { MailPanel, PasswordPanel } from './security-panels';

interface AccountViewProps {
  account: AccountDetailsFragment | null;
  mailEnabled: boolean;
  signUpsOpen: boolean;
  /** Where signing in leads. */
  next?: string;
}

export function AccountView({ account, mailEnabled, signUpsOpen, next }: AccountViewProps): ReactNode {
  const t = useTranslations();
  useTopOnChange(account?.user.id);
  const [deletedId, setDeletedId] = useState<string | null>(null);
  if (account && deletedId && account.user.id !== deletedId) setDeletedId(null);

  if (!account) {
    return (
      <Page title={t('account.account')} lead={t('account.lead')}>
        {deletedId && <Notice kind="success">{t('account.deleted')}</Notice>}
        {!signUpsOpen && <Notice kind="warning">{t('reasons.SIGN_UPS_CLOSED')}</Notice>}
        <Entrance mailEnabled={mailEnabled} next={next} />
        {!mailEnabled && <NoMailNotice />}
      </Page>
    );
  }
  return (
    // The key leaves nothing of one account, such as a new token, on screen for the next.
    <SignedIn
      key={account.user.id}
      loaded={account}
      mailEnabled={mailEnabled}
      onDeleted={() => {
        forgetSignIn();
        setDeletedId(account.user.id);
      }}
    />
  );
}

/** The result of signing in, up or out, or of deleting, is at the top of the page, far from the form on a phone. */
function useTopOnChange(userId: string | undefined): void {
  const shown = useRef(userId);
  useEffect(() => {
    if (shown.current === userId) return;
    shown.current = userId;
    document.getElementById('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [userId]);
}

interface SignedInProps {
  /** The account as the server rendered it. */
  loaded: AccountDetailsFragment;
  mailEnabled: boolean;
  onDeleted: () => void;
}

function SignedIn({ loaded, mailEnabled, onDeleted }: SignedInProps): ReactNode {
  const t = useTranslations();
  // It also changes elsewhere, as when the address is confirmed on a phone.
  const account = usePolledQuery(AccountDocument, {}, 3 * SECOND).data?.viewer ?? loaded;
  return (
    <Page
      title={t('account.account')}
      lead={t.rich('account.signedInAs', { user: () => <PlayerLink user={account.user} /> })}
      actions={<SignOut account={account} mailEnabled={mailEnabled} />}
    >
      <div className="grid gap-6 md:grid-cols-2">
        <div className="col-span-full">
          <DevicesPanel />
        </div>
        <PasswordPanel account={account} />
        <MailPanel account={account} mailEnabled={mailEnabled} />
        <BotsPanel account={account} />
        <DataPanel account={account} onDeleted={onDeleted} />
      </div>
    </Page>
  );
}

function Entrance({ mailEnabled, next }: { mailEnabled: boolean; next?: string }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const signUp = useAction(AccountSignUpDocument);
  return (
    <div className="grid items-start gap-6 md:grid-cols-2">
      <Panel title={t('account.newHereQuestion')}>
        <ActionForm action={signUp} submit={t('account.signUp')}>
          <input type="hidden" name="language" value={locale} />
          <UsernameField hint={t('account.nameHint', { max: NAME_LENGTH.max })} />
          <TakenNameHint problem={signUp.problem} returnTo={next} />
          <NewPasswordField
            label={t('account.passwordOptional')}
            hint={t('account.signUpPasswordHint', { min: PASSWORD_LENGTH.min })}
            required={false}
          />
          {mailEnabled && (
            <EmailField label={t('account.optionalEmail')} hint={t('account.signUpEmailHint')} />
          )}
        </ActionForm>
      </Panel>
      <Panel title={t('account.playedBeforeQuestion')}>
        <ChangeForm
          mutation={AccountSignInDocument}
          submit={t('frame.signIn')}
          beside={<ForgotLink next={next} />}
        >
          <UsernameField />
          <CurrentPasswordField label={t('account.password')} name="password" />
        </ChangeForm>
        <Link href={hrefOf('/device', { next })} className="mt-5 inline-block link">
          {t('account.devices.noPassword')}
        </Link>
      </Panel>
    </div>
  );
}

/** Asks first if there is no password, as the name may then be lost for good. */
function SignOut({
  account,
  mailEnabled,
}: {
  account: AccountDetailsFragment;
  mailEnabled: boolean;
}): ReactNode {
  const { hasPassword, emailVerified, user } = account;
  const form = { mutation: AccountSignOutDocument, onDone: forgetSignIn };
  const t = useTranslations();
  if (hasPassword) return <ChangeForm {...form} submit={t('account.signOut')} variant="secondary" />;
  return (
    <Confirm
      opener={{ children: t('account.signOut') }}
      title={t('account.signOutQuestion')}
      {...form}
      submit={t('account.signOutAnyway')}
    >
      <p>
        {t.rich(emailVerified && mailEnabled ? 'account.signOutRecoverable' : 'account.signOutFinal', {
          name: nameTag(user.name, 'font-bold'),
        })}
      </p>
    </Confirm>
  );
}
