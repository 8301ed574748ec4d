'use client';

import type { ReactNode } from 'react';
import { AccountUnsubscribeDocument } from '@/ui/shared/api/generated/graphql';
import { LinkPage } from './link-page';

export function Unsubscribe({ token }: { token?: string }): ReactNode {
  return (
    <LinkPage
      title="Stop reminders"
      token={token}
      mutation={AccountUnsubscribeDocument}
      submit="Stop reminders"
      success={() => 'Reminders are off. You can turn them on again on your account page.'}
      help={{ href: '/account', children: 'Go to your account' }}
    >
      <p>You will get no more mail about games that wait for your move. The games themselves go on.</p>
    </LinkPage>
  );
}
