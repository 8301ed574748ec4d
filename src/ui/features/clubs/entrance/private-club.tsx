import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LinkButton } from '@/ui/shared/kit/button';
import { Mishap } from '@/ui/shared/site/mishap';
import { SignInButton } from './sign-in-button';

/** All that a stranger sees at a club's address, whether or not there is such a club. */
export function PrivateClub(): ReactNode {
  const t = useTranslations();
  return (
    <Mishap
      title={t('clubs.privateClub')}
      weapon="PAPER"
      actions={
        <>
          <LinkButton href="/c" variant="primary">
            {t('clubs.typeCode')}
          </LinkButton>
          <SignInButton>{t('frame.signIn')}</SignInButton>
        </>
      }
    >
      {t('clubs.membersOnly')}
    </Mishap>
  );
}
