import type { ReactNode } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
import { waitInWords } from '@/lib/time';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { CodeForm } from './code-form';

/** `retryAfterSeconds` is for an address that has guessed too often. */
export function WrongCode({ retryAfterSeconds }: { retryAfterSeconds?: number }): ReactNode {
  const t = useT();
  return (
    <Page title={t('Tournament not found')} narrow>
      <Notice kind="warning">
        {retryAfterSeconds
          ? t('That is too much for now. Try again {wait}.', {
              wait: waitInWords(retryAfterSeconds, t.language),
            })
          : t(REASONS.NO_SUCH_TOURNAMENT.say)}
      </Notice>
      <CodeForm />
    </Page>
  );
}
