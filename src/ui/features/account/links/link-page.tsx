'use client';

import type { OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useTranslations } from 'next-intl';
import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import type { AccountLinkQuery } from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { LinkButton } from '@/ui/shared/kit/button';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';

export type AccountLink = NonNullable<AccountLinkQuery['accountLink']>;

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
  /** Where to turn when the link does not work. */
  help: { href: string; children: string };
  children: ReactNode;
}

/** What a link in a mail opens. Scanners open links too, so nothing happens until the button is pressed. */
export function LinkPage<Data, Variables extends OperationVariables>({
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
  const helpLink = <Link {...help} prefetch={false} className="link" />;
  const goodNews = result ? success(result) : done;
  const badNews = token ? dead : t('account.links.incomplete');
  return (
    <Page title={title} narrow>
      {goodNews ? (
        <>
          <Notice kind="success">{goodNews}</Notice>
          <div className="flex flex-wrap gap-3">
            <LinkButton href={next ?? '/lobby'} prefetch={false} variant="primary" autoFocus>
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
