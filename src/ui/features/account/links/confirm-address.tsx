'use client';

import type { ReactNode } from 'react';
import { useT } from '#words';
import { AccountVerifyEmailDocument } from '@/ui/shared/api/generated/graphql';
import { Name } from '@/ui/shared/players/name';
import { LinkPage } from './link-page';
import type { AccountLink } from './load-link';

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
