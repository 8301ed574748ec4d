import { useLocale, useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import type { Translate } from '@/lib/words/catalogue';
import { ApiError } from '../api/api-error';
import { inWords } from '../api/explain';
import { TextField } from '../kit/fields';
import { Link } from '../kit/link';
import { hrefOf, type Query } from '../lists/query';

interface NameFieldProps extends Pick<ComponentProps<'input'>, 'ref' | 'defaultValue'> {
  signedIn: boolean;
  /** The site takes no new players. */
  closed: boolean;
  problem: ApiError | undefined;
  /** Where signing in leads back to. */
  returnTo: string;
}

/** Asks what to call a player. It needs no script, so a server component can show it. */
export function NameField({ signedIn, closed, problem, returnTo, ...input }: NameFieldProps): ReactNode {
  const t = useTranslations();
  const link = (text: ReactNode): ReactNode => (
    <Link href={signInPath(returnTo)} className="link">
      {text}
    </Link>
  );
  return (
    <div className="flex min-w-0 flex-col gap-2">
      <input type="hidden" name="language" value={useLocale()} />
      <TextField
        {...input}
        label={t('shared.yourName')}
        name="name"
        required
        autoComplete="nickname"
        spellCheck={false}
        error={problem?.message ?? (closed && t('reasons.SIGN_UPS_CLOSED'))}
        hint={signedIn ? t('shared.groupNameHint') : t.rich('shared.nameHint', { link })}
      />
      <TakenNameHint problem={problem} returnTo={returnTo} />
    </div>
  );
}

export function signInPath(returnTo: string): string {
  return hrefOf('/account', { next: returnTo });
}

export function isNameTaken(problem: ApiError | undefined): boolean {
  return ['NAME_TAKEN', 'NAME_LOOKS_TAKEN', 'NAME_TAKEN_IN_GROUP'].includes(problem?.reason ?? '');
}

/** A name that is taken may be the player's own, on another device. */
export function TakenNameHint({ problem, returnTo }: { problem?: ApiError; returnTo?: string }): ReactNode {
  const t = useTranslations();
  if (!isNameTaken(problem)) return null;
  return (
    <Link href={hrefOf('/device', { next: returnTo })} className="w-fit link">
      {t('shared.takenByYou')}
    </Link>
  );
}

/** Why the server sent a plain form back, as it says in the address. */
export function refusalIn(t: Translate, { refused, ...values }: Query): ApiError | undefined {
  if (!refused) return undefined;
  return inWords(t, new ApiError({ message: '', extensions: { ...values, reason: refused } }));
}
