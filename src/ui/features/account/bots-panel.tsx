import Link from 'next/link';
import { type ReactNode, useRef, useState } from 'react';
import { useT } from '#words';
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
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { formatAge } from '@/ui/shared/kit/format';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';

export function BotsPanel({ account: { apiTokens, user } }: { account: AccountDetailsFragment }): ReactNode {
  const t = useT();
  const [made, setMade] = useState<AccountCreateTokenMutation['createApiToken'] | null>(null);
  const [revoked, setRevoked] = useState<string | null>(null);
  return (
    <Panel title={t('API tokens')}>
      <div className="flex flex-col gap-5">
        <ChangeForm
          mutation={AccountCreateTokenDocument}
          submit={t('Create token')}
          onDone={({ createApiToken }) => {
            setMade(createApiToken);
            setRevoked(null);
          }}
        >
          <p className="text-muted">
            {t.rich(
              'A token lets a program play as you, but not change your account. Try one in the <link>API explorer</link>.',
              {
                link: (text) => (
                  <Link href="/explorer" prefetch={false} className="link">
                    {text}
                  </Link>
                ),
              },
            )}
          </p>
          <TextField label={t('What it is for')} name="label" autoComplete="off" required />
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
          <Notice kind="success">
            {t.rich('The token {revoked} is revoked.', { revoked: <Name>{revoked}</Name> })}
          </Notice>
        )}
        <Toggle
          mutation={AccountSetBotDocument}
          stored={user.isBot}
          label={t('A program plays this account')}
          hint={t('It is labelled as a bot everywhere, and quick match pairs it only with other bots.')}
        />
      </div>
    </Panel>
  );
}

type TokenRowProps = AccountDetailsFragment['apiTokens'][number] & { onRevoked: () => void };

function TokenRow({ id, label, createdAt, lastUsedAt, onRevoked }: TokenRowProps): ReactNode {
  const t = useT();
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div className="min-w-0">
        <Name className="font-bold wrap-anywhere">{label}</Name>
        <p className="text-sm text-muted" suppressHydrationWarning>
          {t.rich(lastUsedAt === createdAt ? 'Made {date}, not used yet' : 'Made {date}, last used {ago}', {
            date: <LocalTime moment={createdAt} />,
            ago: formatAge(t, lastUsedAt),
          })}
        </p>
      </div>
      <Confirm
        opener={{ children: t('Revoke'), 'aria-label': t('Revoke {label}', { label }), size: 'small' }}
        title={t('Revoke this token?')}
        mutation={AccountRevokeTokenDocument}
        submit={t('Revoke token')}
        onDone={onRevoked}
      >
        <p>
          {t.rich('Any program that uses {label} is cut off at once.', {
            label: <Name className="font-bold wrap-anywhere">{label}</Name>,
          })}
        </p>
        <input type="hidden" name="id" value={id} />
      </Confirm>
    </li>
  );
}

function NewToken({ token }: { token: string }): ReactNode {
  const t = useT();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  return (
    <div className="flex flex-col items-start gap-2 rounded-xl border-3 border-dashed border-line bg-sunken p-3">
      <TextField
        ref={field}
        label={t('Your new token')}
        hint={t('Copy it now: it is shown only this once.')}
        value={token}
        readOnly
        autoFocus
        onFocus={({ target }) => target.select()}
        className="w-full"
      />
      <Button
        size="small"
        onClick={() => {
          field.current?.select();
          // A page on plain http has no `navigator.clipboard`.
          setCopied(document.execCommand('copy'));
        }}
      >
        {copied ? t('Copied') : t('Copy')}
      </Button>
    </div>
  );
}
