'use client';

import { useLocale, useTranslations } from 'next-intl';
import dynamic from 'next/dynamic';
import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect, useState } from 'react';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { stored, useStored } from '@/ui/shared/kit/stored';
import { hrefOf } from '@/ui/shared/lists/query';
import { nameTag } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

const AccountWatch = dynamic(() => import('./account-watch').then((module) => module.AccountWatch), {
  ssr: false,
});

/** It opens no socket, which would show its user as online for as long as the screen is on. */
const CLUB_WALL = /^\/c\/[^/]+\/screen/;

/** Who was last signed in here, until they sign out here too. */
const storedSignedInAs = stored({
  key: 'roshambo.signed-in-as',
  read: (value) => (typeof value === 'string' ? value : null),
});

export function forgetSignIn(): void {
  storedSignedInAs.set(null);
}

/** What every page says about the account. The code that watches it is loaded only for those signed in. */
export function AccountNotices(): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const onWall = CLUB_WALL.test(usePathname());
  const [firstLanguage] = useState(useLocale());
  return (
    <>
      <SignedOutNotice />
      {viewer?.user.suspended && (
        <Notice kind="error" className="mb-4">
          {t('frame.suspended')}
        </Notice>
      )}
      {viewer && !onWall && (
        <AccountWatch key={viewer.user.id} viewer={viewer} firstLanguage={firstLanguage} />
      )}
    </>
  );
}

/** Tells a browser that its session was ended from elsewhere, at once or on its next visit. */
function SignedOutNotice(): ReactNode {
  const t = useTranslations();
  const name = useViewer()?.user.name;
  const formerName = useStored(storedSignedInAs);
  const path = usePathname();
  useEffect(() => {
    if (name) storedSignedInAs.set(name);
  }, [name]);

  if (name || !formerName) return null;
  return (
    <Notice
      kind="warning"
      className="mb-4"
      actions={
        <>
          {!path.startsWith('/account') && (
            <LinkButton href={hrefOf('/account', { next: path })} size="small">
              {t('frame.signIn')}
            </LinkButton>
          )}
          <Button size="small" onClick={forgetSignIn}>
            {t('frame.dismiss')}
          </Button>
        </>
      }
    >
      {t.rich('frame.signedOut', { formerName: nameTag(formerName) })}
    </Notice>
  );
}
