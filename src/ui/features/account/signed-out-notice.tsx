'use client';

import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { useT } from '#words';
import { Button, LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { useStored } from '@/ui/shared/kit/stored';
import { hrefOf } from '@/ui/shared/lists/query';
import { Name } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { forgetSignIn, storedSignedInAs } from './signed-in-as';

/** Tells a browser that its session was ended from elsewhere, at once or on its next visit. */
export function SignedOutNotice(): ReactNode {
  const t = useT();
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
            <LinkButton href={hrefOf('/account', { next: path })} prefetch={false} size="small">
              {t('Sign in')}
            </LinkButton>
          )}
          <Button size="small" onClick={forgetSignIn}>
            {t('Dismiss')}
          </Button>
        </>
      }
    >
      {t.rich(
        'You are no longer signed in as {formerName}. The password may have been changed elsewhere, or the account deleted.',
        { formerName: <Name>{formerName}</Name> },
      )}
    </Notice>
  );
}
