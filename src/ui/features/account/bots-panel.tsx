import { useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState } from 'react';
import { isolate } from '@/lib/isolate';
import {
  AccountCreateTokenDocument,
  type AccountCreateTokenMutation,
  type AccountDetailsFragment,
  AccountRevokeTokenDocument,
  AccountSetBotDocument,
} from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Confirm } from '@/ui/shared/forms/confirm';
import { Toggle } from '@/ui/shared/forms/toggle';
import { TextField } from '@/ui/shared/kit/fields';
import { useAge } from '@/ui/shared/kit/format';
import { Link } from '@/ui/shared/kit/link';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Name, nameTag } from '@/ui/shared/players/name';
import { CopyButton } from '@/ui/shared/sharing/buttons';

export function BotsPanel({ account: { apiTokens, user } }: { account: AccountDetailsFragment }): ReactNode {
  const t = useTranslations();
  const [made, setMade] = useState<AccountCreateTokenMutation['createApiToken'] | null>(null);
  const [revoked, setRevoked] = useState<string | null>(null);
  return (
    <Panel title={t('account.apiTokens')}>
      <div className="flex flex-col gap-5">
        <ChangeForm
          mutation={AccountCreateTokenDocument}
          submit={t('account.createToken')}
          onDone={({ createApiToken }) => {
            setMade(createApiToken);
            setRevoked(null);
          }}
        >
          <p className="text-muted">
            {t.rich('account.tokensLead', {
              link: (text) => (
                <Link href="/explorer" className="link">
                  {text}
                </Link>
              ),
            })}
          </p>
          <TextField label={t('account.tokenLabel')} name="label" required />
        </ChangeForm>
        {made && <NewToken key={made.token} token={made.token} />}
        {apiTokens.length > 0 && (
          <ul className="divide-y-2 divide-line/15 border-y-2 border-line/15">
            {apiTokens.map((token) => (
              <TokenRow
                key={token.id}
                {...token}
                onRevoked={() => {
                  setRevoked(token.label);
                  if (made?.apiToken.id === token.id) setMade(null);
                }}
              />
            ))}
          </ul>
        )}
        {revoked && (
          <Notice kind="success">{t.rich('account.tokenRevoked', { revoked: nameTag(revoked) })}</Notice>
        )}
        <Toggle
          mutation={AccountSetBotDocument}
          stored={user.isBot}
          label={t('account.isBot')}
          hint={t('account.isBotHint')}
        />
      </div>
    </Panel>
  );
}

type TokenRowProps = AccountDetailsFragment['apiTokens'][number] & { onRevoked: () => void };

function TokenRow({ id, label, createdAt, lastUsedAt, onRevoked }: TokenRowProps): ReactNode {
  const t = useTranslations();
  const ageOf = useAge();
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div className="min-w-0">
        <Name className="font-bold wrap-anywhere">{label}</Name>
        <p className="text-sm text-muted" suppressHydrationWarning>
          {t.rich(lastUsedAt === createdAt ? 'account.tokenUnused' : 'account.tokenLastUsed', {
            date: () => <LocalTime moment={createdAt} />,
            ago: ageOf(lastUsedAt),
          })}
        </p>
      </div>
      <Confirm
        opener={{
          children: t('account.revoke'),
          'aria-label': t('account.revokeLabel', { label: isolate(label) }),
          size: 'small',
        }}
        title={t('account.revokeThisTokenQuestion')}
        mutation={AccountRevokeTokenDocument}
        given={{ id }}
        submit={t('account.revokeToken')}
        onDone={onRevoked}
      >
        <p>
          {t.rich('account.revokeWarning', {
            label: nameTag(label, 'font-bold wrap-anywhere'),
          })}
        </p>
      </Confirm>
    </li>
  );
}

function NewToken({ token }: { token: string }): ReactNode {
  const t = useTranslations();
  const field = useRef<HTMLInputElement>(null);

  return (
    <div className="flex flex-col items-start gap-2 rounded-xl border-3 border-dashed border-line bg-sunken p-3">
      <TextField
        ref={field}
        label={t('account.yourNewToken')}
        hint={t('account.tokenShownOnce')}
        value={token}
        readOnly
        autoFocus
        onFocus={({ target }) => target.select()}
        className="w-full"
      />
      <CopyButton size="small" select={() => field.current?.select()} />
    </div>
  );
}
