'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { AccountUnsubscribeDocument, AccountVerifyEmailDocument } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';
import { type AccountLink, LinkPage } from './link-page';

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
      help={{ href: '/account', children: t('account.links.goToAccount') }}
    >
      <p>
        {t.rich('account.links.confirmLead', {
          name: () => <Name className="font-bold">{link?.user.name}</Name>,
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
      help={{ href: '/account', children: t('account.links.goToAccount') }}
    >
      <p>{t('account.links.unsubscribeLead')}</p>
    </LinkPage>
  );
}
