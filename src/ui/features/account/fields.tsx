import { useTranslations } from 'next-intl';
import type { ComponentProps, ReactNode } from 'react';
import { PASSWORD_LENGTH } from '@/lib/limits';
import { TextField } from '@/ui/shared/kit/fields';
import { Link } from '@/ui/shared/kit/link';
import { Notice } from '@/ui/shared/kit/notice';
import { hrefOf } from '@/ui/shared/lists/query';

type FieldProps = Partial<ComponentProps<typeof TextField>>;

const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false };

export function UsernameField(props: FieldProps): ReactNode {
  const t = useTranslations();
  return (
    <TextField
      label={t('account.name')}
      name="name"
      autoComplete="username"
      required
      {...VERBATIM}
      {...props}
    />
  );
}

/** Not `type="email"`, which refuses addresses in other scripts. */
export function EmailField(props: FieldProps): ReactNode {
  const t = useTranslations();
  return (
    <TextField
      label={t('account.emailAddress')}
      name="email"
      inputMode="email"
      autoComplete="email"
      {...VERBATIM}
      {...props}
    />
  );
}

export function NewPasswordField(props: FieldProps): ReactNode {
  const t = useTranslations();
  return (
    <TextField
      label={t('account.newPassword')}
      hint={t('account.passwordHint', { min: PASSWORD_LENGTH.min })}
      type="password"
      name="password"
      autoComplete="new-password"
      required
      {...props}
    />
  );
}

export function CurrentPasswordField(props: FieldProps): ReactNode {
  const t = useTranslations();
  return (
    <TextField
      label={t('account.currentPassword')}
      type="password"
      name="currentPassword"
      autoComplete="current-password"
      required
      {...props}
    />
  );
}

export function ForgotLink({ next }: { next?: string }): ReactNode {
  const t = useTranslations();
  return (
    <Link href={hrefOf('/account/reset', { next })} className="link">
      {t('account.forgotYourPasswordQuestion')}
    </Link>
  );
}

export function NoMailNotice(): ReactNode {
  const t = useTranslations();
  return <Notice>{t('account.noMail')}</Notice>;
}
