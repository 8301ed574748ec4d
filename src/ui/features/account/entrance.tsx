import { useLocale, useTranslations } from 'next-intl';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { NAME_LENGTH, PASSWORD_LENGTH } from '@/lib/limits';
import { AccountSignInDocument, AccountSignUpDocument } from '@/ui/shared/api/generated/graphql';
import { useAction } from '@/ui/shared/api/use-action';
import { ActionForm, ChangeForm } from '@/ui/shared/forms/change-form';
import { TakenNameHint } from '@/ui/shared/forms/name-field';
import { Panel } from '@/ui/shared/kit/panel';
import { hrefOf } from '@/ui/shared/lists/query';
import { CurrentPasswordField, EmailField, ForgotLink, NameField, NewPasswordField } from './fields';

export function Entrance({ mailEnabled, next }: { mailEnabled: boolean; next?: string }): ReactNode {
  const t = useTranslations();
  const locale = useLocale();
  const signUp = useAction(AccountSignUpDocument);
  return (
    <div className="grid items-start gap-6 md:grid-cols-2">
      <Panel title={t('account.newHereQuestion')}>
        <ActionForm action={signUp} submit={t('account.signUp')}>
          <input type="hidden" name="language" value={locale} />
          <NameField hint={t('account.nameHint', { max: NAME_LENGTH.max })} />
          <TakenNameHint problem={signUp.problem} returnTo={next} />
          <NewPasswordField
            label={t('account.passwordOptional')}
            hint={t('account.signUpPasswordHint', { min: PASSWORD_LENGTH.min })}
            required={false}
          />
          {mailEnabled && (
            <EmailField label={t('account.optionalEmail')} hint={t('account.signUpEmailHint')} />
          )}
        </ActionForm>
      </Panel>
      <Panel title={t('account.playedBeforeQuestion')}>
        <ChangeForm
          mutation={AccountSignInDocument}
          submit={t('account.signIn')}
          beside={<ForgotLink next={next} />}
        >
          <NameField />
          <CurrentPasswordField label={t('account.password')} name="password" />
        </ChangeForm>
        <Link href={hrefOf('/device', { next })} prefetch={false} className="mt-5 inline-block link">
          {t('account.devices.noPassword')}
        </Link>
      </Panel>
    </div>
  );
}
