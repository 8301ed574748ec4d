import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type AccountDetailsFragment, AccountSetPasswordDocument } from '@/ui/shared/api/generated/graphql';
import { ChangeForm } from '@/ui/shared/forms/change-form';
import { Badge } from '@/ui/shared/kit/badge';
import { Panel } from '@/ui/shared/kit/panel';
import { CurrentPasswordField, ForgotLink, NewPasswordField, UsernameHint } from './fields';

export function PasswordPanel({
  account: { hasPassword, user },
}: {
  account: AccountDetailsFragment;
}): ReactNode {
  const t = useTranslations();
  return (
    <Panel
      title={t('account.password')}
      actions={!hasPassword && <Badge tone="gold">{t('account.noneYet')}</Badge>}
    >
      <ChangeForm
        mutation={AccountSetPasswordDocument}
        submit={hasPassword ? t('account.changePassword') : t('account.addPassword')}
        success={t('account.passwordSaved')}
        beside={hasPassword && <ForgotLink />}
      >
        <p className="text-muted">
          {hasPassword ? t('account.changePasswordLead') : t('account.addPasswordLead')}
        </p>
        <UsernameHint name={user.name} />
        {hasPassword && <CurrentPasswordField />}
        <NewPasswordField />
      </ChangeForm>
    </Panel>
  );
}
