'use client';

import { type ReactNode, useState } from 'react';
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
  /** Where signing in leads. */
  next?: string;
}

export function AccountView({ account, mailEnabled, next }: AccountViewProps): ReactNode {
  useFreshAccount(account);
  const [deletedId, setDeletedId] = useState<string | null>(null);
  if (account && deletedId && account.user.id !== deletedId) setDeletedId(null);

  if (!account) {
    return (
      <Page title="Account" lead="A name is all it takes to play online.">
        {deletedId && <Notice kind="success">Your account has been deleted.</Notice>}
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
      title="Account"
      lead={
        <>
          Signed in as <PlayerLink user={user} />
        </>
      }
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
