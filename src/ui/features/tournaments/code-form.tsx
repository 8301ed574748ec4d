import type { ReactNode } from 'react';
import { useT } from '#words';
import { REASONS } from '@/lib/reasons';
import { waitInWords } from '@/lib/time';
import { Button } from '@/ui/shared/kit/button';
import { TextField } from '@/ui/shared/kit/fields';
import { Notice } from '@/ui/shared/kit/notice';
import { Page } from '@/ui/shared/kit/page';
import { Panel } from '@/ui/shared/kit/panel';

/** A plain form, so that it works before any script has come. */
export function CodeForm(): ReactNode {
  const t = useT();
  return (
    <Panel title={t('Join a tournament')}>
      <form action="/t" className="flex items-end gap-3">
        <TextField
          label={t('Code')}
          name="code"
          required
          maxLength={40}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          className="grow [&_input]:font-display [&_input]:text-2xl [&_input]:tracking-widest [&_input]:uppercase"
        />
        <Button type="submit" variant="primary" className="mb-0.5 shrink-0">
          {t('Join')}
        </Button>
      </form>
    </Panel>
  );
}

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
