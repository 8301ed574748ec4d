import Link from 'next/link';
import { type ReactNode, useState } from 'react';
import { isolate } from '@/lib/isolate';
import {
  AccountCreateTokenDocument,
  type AccountCreateTokenMutation,
  type AccountDetailsFragment,
  AccountRevokeTokenDocument,
  AccountSetBotDocument,
} from '@/ui/shared/api/generated/graphql';
import { formatAge } from '@/ui/shared/kit/format';
import { LocalTime } from '@/ui/shared/kit/local-time';
import { TextField } from '@/ui/shared/kit/fields';
import { Notice } from '@/ui/shared/kit/notice';
import { Panel } from '@/ui/shared/kit/panel';
import { Name } from '@/ui/shared/players/name';
import { ChangeForm } from './change-form';
import { Confirm } from './confirm';
import { NewToken } from './new-token';
import { Toggle } from './toggle';

export function BotsPanel({ account: { apiTokens, user } }: { account: AccountDetailsFragment }): ReactNode {
  const [made, setMade] = useState<AccountCreateTokenMutation['createApiToken'] | null>(null);
  const [revoked, setRevoked] = useState<string | null>(null);
  return (
    <Panel title="API tokens">
      <div className="flex flex-col gap-5">
        <ChangeForm
          mutation={AccountCreateTokenDocument}
          submit="Create token"
          onDone={({ createApiToken }) => {
            setMade(createApiToken);
            setRevoked(null);
          }}
        >
          <p className="text-muted">
            A token lets a program play as you, but not change your account. Try one in the{' '}
            <Link href="/explorer" prefetch={false} className="link">
              API explorer
            </Link>
            .
          </p>
          <TextField label="What it is for" name="label" autoComplete="off" required />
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
            The token <Name>{revoked}</Name> is revoked.
          </Notice>
        )}
        <Toggle
          mutation={AccountSetBotDocument}
          stored={user.isBot}
          label="A program plays this account"
          hint="It is labelled as a bot everywhere, and quick match pairs it only with other bots."
        />
      </div>
    </Panel>
  );
}

type TokenRowProps = AccountDetailsFragment['apiTokens'][number] & { onRevoked: () => void };

function TokenRow({ id, label, createdAt, lastUsedAt, onRevoked }: TokenRowProps): ReactNode {
  return (
    <li className="flex items-center justify-between gap-3 py-3">
      <div className="min-w-0">
        <Name className="font-bold wrap-anywhere">{label}</Name>
        <p className="text-sm text-muted" suppressHydrationWarning>
          Made <LocalTime moment={createdAt} />,{' '}
          {lastUsedAt === createdAt ? 'not used yet' : `last used ${formatAge(lastUsedAt)}`}
        </p>
      </div>
      <Confirm
        opener={{ children: 'Revoke', 'aria-label': `Revoke ${isolate(label)}`, size: 'small' }}
        title="Revoke this token?"
        mutation={AccountRevokeTokenDocument}
        submit="Revoke token"
        onDone={onRevoked}
      >
        <p>
          Any program that uses <Name className="font-bold wrap-anywhere">{label}</Name> is cut off at once.
        </p>
        <input type="hidden" name="id" value={id} />
      </Confirm>
    </li>
  );
}
