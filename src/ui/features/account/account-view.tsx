'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { SECOND } from '@/lib/time';
import { type AccountDetailsFragment, AccountDocument } from '@/ui/shared/api/generated/graphql';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { usePolledQuery } from '@/ui/shared/viewer/use-polled-query';
import { forgetSignIn } from './account-notices';
import { BotsPanel } from './bots-panel';
import { DataPanel } from './data-panel';
import { DevicesPanel } from './devices/devices-panel';
import { Entrance } from './entrance';
import { NoMailNotice } from './fields';
import { MailPanel } from './mail-panel';
import { PasswordPanel } from './password-panel';
import { SignOut } from './sign-out';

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
