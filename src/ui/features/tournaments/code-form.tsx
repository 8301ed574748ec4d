import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { waitInWords } from '@/lib/words/wait';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';

/** A plain form, so that it works before any script has come. */
export function CodeForm(): ReactNode {
  const t = useTranslations();
  return (
    <Panel title={t('tournaments.joinATournament')}>
      <form action="/t" className="flex items-end gap-3">
        <TextField
          label={t('tournaments.code')}
          name="code"
          required
          maxLength={40}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          className="grow [&_input]:font-display [&_input]:text-2xl [&_input]:tracking-widest [&_input]:uppercase"
        />
        <Button type="submit" variant="primary" className="mb-0.5 shrink-0">
          {t('tournaments.join')}
        </Button>
      </form>
    </Panel>
  );
}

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
      <CodeForm />
    </Page>
  );
}
