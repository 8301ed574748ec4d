'use client';

import type { ReactNode } from 'react';
import { useT } from '#words';
import { AccountUnsubscribeDocument, AccountVerifyEmailDocument } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';
import { type AccountLink, LinkPage } from './link-page';

export function ConfirmAddress({ token, link }: { token?: string; link: AccountLink | null }): ReactNode {
  const t = useT();
  return (
    <LinkPage
      title={t('Confirm your address')}
      token={token}
      done={link?.done && t('Your address is confirmed already.')}
      dead={
        !link &&
        t(
          'This link no longer works. Your account page shows whether your address is confirmed, and can send a new one.',
        )
      }
      mutation={AccountVerifyEmailDocument}
      submit={t('Confirm my address')}
      success={() => t('Your address is confirmed.')}
      help={{ href: '/account', children: t('Go to your account') }}
    >
      <p>
        {t.rich(
          'The player {name} gave this address. Once confirmed, it can reset their password, and is reminded when a game waits for their move.',
          { name: <Name className="font-bold">{link?.user.name}</Name> },
        )}
      </p>
    </LinkPage>
  );
}

export function Unsubscribe({ token }: { token?: string }): ReactNode {
  const t = useT();
  return (
    <LinkPage
      title={t('Stop reminders')}
      token={token}
      mutation={AccountUnsubscribeDocument}
      submit={t('Stop reminders')}
      success={() => t('Reminders are off. You can turn them on again on your account page.')}
      help={{ href: '/account', children: t('Go to your account') }}
    >
      <p>{t('You will get no more mail about games that wait for your move. The games themselves go on.')}</p>
    </LinkPage>
  );
}
