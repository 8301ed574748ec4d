'use client';

import type { ReactNode } from 'react';
import { AccountVerifyEmailDocument } from '@/ui/shared/api/generated/graphql';
import { LinkPage } from './link-page';

export function Verify({ token }: { token?: string }): ReactNode {
  return (
    <LinkPage
      title="Confirm your address"
      token={token}
      mutation={AccountVerifyEmailDocument}
      submit="Confirm my address"
      success={() => 'Your address is confirmed.'}
      help={{ href: '/account', children: 'Get a new link' }}
    >
      <p>A confirmed address can reset your password, and is reminded when a game waits for your move.</p>
    </LinkPage>
  );
}
