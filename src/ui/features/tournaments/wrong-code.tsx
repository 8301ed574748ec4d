import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { waitInWords } from '@/lib/words/wait';
import { CodeForm } from '@/ui/shared/forms/code-form';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';

/** `retryAfterSeconds` is for an address that has guessed too often. */
export function WrongCode({ retryAfterSeconds }: { retryAfterSeconds?: number }): ReactNode {
  const t = useTranslations();
  return (
    <Page title={t('tournaments.tournamentNotFound')} narrow>
      <Notice kind="warning">
        {retryAfterSeconds
          ? t('reasons.OVER_RATE', { wait: waitInWords(t, retryAfterSeconds) })
          : t('reasons.NO_SUCH_TOURNAMENT')}
      </Notice>
      <CodeForm title={t('tournaments.joinATournament')} action="/t" />
    </Page>
  );
}
