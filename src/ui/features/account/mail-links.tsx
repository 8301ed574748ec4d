'use client';

import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import {
  AccountRequestResetDocument,
  AccountResetPasswordDocument,
  AccountUnsubscribeDocument,
  AccountVerifyEmailDocument,
} from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { LinkButton } from '@/ui/shared/kit/button';
import { UsernameHint } from '@/ui/shared/kit/fields';
import { Link } from '@/ui/shared/kit/link';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { stored, useStored } from '@/ui/shared/kit/stored';
import { hrefOf } from '@/ui/shared/lists/query';
import { nameTag } from '@/ui/shared/players/name';
import { useViewer } from '@/ui/shared/viewer/viewer-provider';
import { EmailField, NewPasswordField, NoMailNotice } from './fields';
import type { AccountLink } from './load-link';
import { localPath } from './local-path';

interface LinkPageProps<Data, Variables> {
  title: string;
  token: string | undefined;
  /** Said in place of the form, if the link's work has been done before. */
  done?: ReactNode;
  /** Said in place of the form, if the link no longer works. */
  dead?: ReactNode;
  mutation: TypedDocumentNode<Data, Variables>;
  submit: string;
  success: (data: Data) => ReactNode;
  /** Where the player was going, if not to the lobby. */
  next?: string;
  /** Where to turn when the link does not work, if not to the account's page. */
  help?: { href: string; label: string };
  children: ReactNode;
}

/** What a link in a mail opens. Scanners open links too, so nothing happens until the button is pressed. */
function LinkPage<Data, Variables extends OperationVariables>({
  title,
  token,
  done,
  dead,
  success,
  next,
  help,
  children,
  ...form
}: LinkPageProps<Data, Variables>): ReactNode {
  const t = useTranslations();
  const [result, setResult] = useState<Data | null>(null);
  const helpLink = (
    <Link href={help?.href ?? '/account'} className="link">
      {help?.label ?? t('account.links.goToAccount')}
    </Link>
  );
  const goodNews = result ? success(result) : done;
  const badNews = token ? dead : t('account.links.incomplete');
  return (
    <Page title={title} narrow>
      {goodNews ? (
        <>
          <Notice kind="success">{goodNews}</Notice>
          <div className="flex flex-wrap gap-3">
            <LinkButton href={next ?? '/lobby'} variant="primary" autoFocus>
              {next ? t('account.links.continue') : t('account.links.playOnline')}
            </LinkButton>
            <LinkButton href="/account">{t('account.links.yourAccount')}</LinkButton>
          </div>
        </>
      ) : badNews ? (
        <Notice kind="error" actions={helpLink}>
          {badNews}
        </Notice>
      ) : (
        <Panel>
          <ChangeForm {...form} onDone={setResult} beside={helpLink}>
            <input type="hidden" name="token" value={token} />
            {children}
          </ChangeForm>
        </Panel>
      )}
    </Page>
  );
}

export function ConfirmAddress({ token, link }: { token?: string; link: AccountLink | null }): ReactNode {
  const t = useTranslations();
  return (
    <LinkPage
      title={t('account.confirmYourAddress')}
      token={token}
      done={link?.done && t('account.links.alreadyConfirmed')}
      dead={!link && t('account.links.confirmationDead')}
      mutation={AccountVerifyEmailDocument}
      submit={t('account.links.confirmAction')}
      success={() => t('account.links.confirmed')}
    >
      <p>
        {t.rich('account.links.confirmLead', {
          name: nameTag(link?.user.name, 'font-bold'),
        })}
      </p>
    </LinkPage>
  );
}

export function Unsubscribe({ token }: { token?: string }): ReactNode {
  const t = useTranslations();
  return (
    <LinkPage
      title={t('account.stopReminders')}
      token={token}
      mutation={AccountUnsubscribeDocument}
      submit={t('account.stopReminders')}
      success={() => t('account.links.unsubscribed')}
    >
      <p>{t('account.links.unsubscribeLead')}</p>
    </LinkPage>
  );
}

export function ChoosePassword({ token, owner }: { token: string; owner?: AccountLink['user'] }): ReactNode {
  const t = useTranslations();
  const viewer = useViewer();
  const next = useStored(storedNextAfterReset);
  return (
    <LinkPage
      title={t('account.links.resetAction')}
      token={token}
      dead={!owner && t('account.links.resetDead')}
      next={next}
      mutation={AccountResetPasswordDocument}
      submit={t('account.links.savePassword')}
      success={({ resetPassword }) =>
        t.rich('account.links.resetDone', { name: nameTag(resetPassword.user.name) })
      }
      help={{ href: hrefOf('/account/reset', { next }), label: t('account.links.getNewLink') }}
    >
      <p>{t.rich('account.links.resetLead', { name: nameTag(owner?.name, 'font-bold') })}</p>
      {viewer && !viewer.hasPassword && viewer.user.id !== owner?.id && (
        <Notice kind="warning">
          {t.rich('account.links.nameWouldBeLost', { name: nameTag(viewer.user.name) })}
        </Notice>
      )}
      <UsernameHint name={owner?.name ?? ''} />
      <NewPasswordField />
    </LinkPage>
  );
}

export function RequestReset({ mailEnabled, next }: { mailEnabled: boolean; next?: string }): ReactNode {
  const t = useTranslations();
  return (
    <Page title={t('account.resetYourPassword')} narrow>
      {mailEnabled ? (
        <Panel>
          <ChangeForm
            mutation={AccountRequestResetDocument}
            submit={t('account.links.sendLink')}
            success={t('account.links.linkRequested')}
            onDone={() => storedNextAfterReset.set(next)}
          >
            <EmailField hint={t('account.links.emailHint')} required />
          </ChangeForm>
        </Panel>
      ) : (
        <NoMailNotice />
      )}
      <Link href={hrefOf('/account', { next })} className="self-start link">
        {t('account.links.backToSignIn')}
      </Link>
    </Page>
  );
}

/** Where the player was going when they asked for a reset link. It waits here while they read their mail. */
const storedNextAfterReset = stored({
  key: 'roshambo.next-after-reset',
  read: (value) => (typeof value === 'string' ? localPath(value) : undefined),
});
