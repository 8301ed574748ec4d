'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { type DeviceCodeUserQuery, SignInWithCodeDocument } from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { CodeForm } from '@/ui/shared/forms/code-form';
import { LinkButton } from '@/ui/shared/kit/button';
import { Link } from '@/ui/shared/kit/link';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { nameTag } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';

interface DeviceSignInProps {
  code?: string;
  /** Whom the code signs in, if it is good. */
  owner?: DeviceCodeUserQuery['deviceCodeUser'];
  problem?: string;
  next?: string;
}

/** Scanners and link previews open the address too, so the code is not spent until the button is pressed. */
export function DeviceSignIn({ code, owner, problem, next }: DeviceSignInProps): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const [signedInAs, setSignedInAs] = useState<string>();
  const named = (name?: string) => ({ name: nameTag(name, 'font-sans font-extrabold') });
  const title = t('account.devices.pageTitle');

  if (signedInAs ?? (owner && owner.id === viewer?.user.id))
    return (
      <Page title={title} narrow>
        <Notice kind="success">{t.rich('account.devices.done', named(signedInAs ?? owner?.name))}</Notice>
        <LinkButton href={next ?? '/'} variant="primary" className="self-start" replace autoFocus>
          {t('account.links.continue')}
        </LinkButton>
      </Page>
    );

  if (!owner)
    return (
      <Page title={title} lead={t('account.devices.howTo')} narrow>
        {problem && <Notice kind="error">{problem}</Notice>}
        <CodeForm title={t('account.devices.typeCode')} action="/device" submit={t('account.links.continue')}>
          {next && <input type="hidden" name="next" value={next} />}
        </CodeForm>
      </Page>
    );

  const losesName = viewer !== null && !viewer.hasPassword;
  return (
    <Page title={title} narrow>
      <Panel title={t.rich('account.devices.signInAs', named(owner.name))}>
        <ChangeForm
          mutation={SignInWithCodeDocument}
          given={{ code, replace: losesName }}
          submit={losesName ? t('account.devices.signInAnyway') : t('frame.signIn')}
          variant={losesName ? 'danger' : 'primary'}
          onDone={({ signInWithCode }) => setSignedInAs(signInWithCode.user.name)}
          beside={
            losesName && (
              <Link href="/account" className="link">
                {t('account.devices.addPasswordFirst')}
              </Link>
            )
          }
        >
          {losesName ? (
            <Notice kind="warning">{t.rich('account.devices.losesName', named(viewer.user.name))}</Notice>
          ) : (
            <p>{t('account.devices.staysSignedIn')}</p>
          )}
        </ChangeForm>
      </Panel>
    </Page>
  );
}
