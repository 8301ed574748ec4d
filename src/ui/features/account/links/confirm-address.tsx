'use client';

import type { ReactNode } from 'react';
import { AccountVerifyEmailDocument } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';
import { LinkPage } from './link-page';
import type { AccountLink } from './load-link';

export function ConfirmAddress({ token, link }: { token?: string; link: AccountLink | null }): ReactNode {
  return (
    <LinkPage
      title="Confirm your address"
      token={token}
      done={link?.done && 'Your address is confirmed already.'}
      dead={
        !link &&
        'This link no longer works. Your account page shows whether your address is confirmed, and can send a new one.'
      }
      mutation={AccountVerifyEmailDocument}
      submit="Confirm my address"
      success={() => 'Your address is confirmed.'}
      help={{ href: '/account', children: 'Go to your account' }}
    >
      <p>
        The player <Name className="font-bold">{link?.user.name}</Name> gave this address. Once confirmed, it
        can reset their password, and is reminded when a game waits for their move.
      </p>
    </LinkPage>
  );
}
