'use client';

import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
import type { AccountDetailsFragment } from '@/ui/shared/api/generated/graphql';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { PlayerLink } from '@/ui/shared/players/player-link';
import { BotsPanel } from './bots-panel';
import { DataPanel } from './data-panel';
import { Entrance } from './entrance';
import { NoMailNotice } from './fields';
import { MailPanel } from './mail-panel';
import { PasswordPanel } from './password-panel';
import { SignOut } from './sign-out';
import { forgetSignIn } from './signed-in-as';
import { useFreshAccount } from './use-fresh-account';

interface AccountViewProps {
  account: AccountDetailsFragment | null;
  mailEnabled: boolean;
  signUpsOpen: boolean;
  /** Where signing in leads. */
  next?: string;
}

export function AccountView({ account, mailEnabled, signUpsOpen, next }: AccountViewProps): ReactNode {
  const t = useT();
  useFreshAccount(account);
  const [deletedId, setDeletedId] = useState<string | null>(null);
  if (account && deletedId && account.user.id !== deletedId) setDeletedId(null);

  if (!account) {
    return (
      <Page title={t('Account')} lead={t('A name is all it takes to play online.')}>
        {deletedId && <Notice kind="success">{t('Your account has been deleted.')}</Notice>}
        {!signUpsOpen && <Notice kind="warning">{t(REASONS.SIGN_UPS_CLOSED.say)}</Notice>}
        <Entrance mailEnabled={mailEnabled} next={next} />
        {!mailEnabled && <NoMailNotice />}
      </Page>
    );
  }
  const { user } = account;
  return (
    // The key leaves nothing of one account, such as a new token, on screen for the next.
    <Page
      key={user.id}
      title={t('Account')}
      lead={t.rich('Signed in as {user}', { user: <PlayerLink user={user} /> })}
      actions={<SignOut account={account} mailEnabled={mailEnabled} />}
    >
      <div className="grid gap-6 md:grid-cols-2">
        <PasswordPanel account={account} />
        <MailPanel account={account} mailEnabled={mailEnabled} />
        <BotsPanel account={account} />
        <DataPanel
          account={account}
          onDeleted={() => {
            forgetSignIn();
            setDeletedId(user.id);
          }}
        />
      </div>
    </Page>
  );
}
