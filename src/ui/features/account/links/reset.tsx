import type { ReactNode } from 'react';
import { AccountMailEnabledDocument, AccountRequestResetDocument } from '@/ui/shared/api/generated/graphql';
import { serverQuery } from '@/ui/shared/api/server-query';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';
import { ChangeForm } from '../change-form';
import { EmailField, NoMailNotice } from '../fields';
import { ChoosePassword } from './choose-password';

/** Without a token, this is where one is asked for. */
export async function Reset({ token }: { token?: string }): Promise<ReactNode> {
  if (token) return <ChoosePassword token={token} />;
  const { mailEnabled } = await serverQuery(AccountMailEnabledDocument, {});
  return (
    <Page title="Reset your password" narrow>
      {mailEnabled ? (
        <Panel>
          <ChangeForm
            mutation={AccountRequestResetDocument}
            submit="Send me a link"
            success="If that is the confirmed address of an account, a link is on its way. It works for one hour."
          >
            <EmailField hint="The one that you confirmed for your account." required />
          </ChangeForm>
        </Panel>
      ) : (
        <NoMailNotice />
      )}
    </Page>
  );
}
