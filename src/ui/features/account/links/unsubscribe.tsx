'use client';

import type { ReactNode } from 'react';
import { useT } from '#words';
import { AccountUnsubscribeDocument } from '@/ui/shared/api/generated/graphql';
import { LinkPage } from './link-page';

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
