import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect } from 'react';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { useHydrated } from '@/ui/shared/kit/hooks';
import { useStored } from '@/ui/shared/kit/stored';
import { type Draft, storedDraft } from './draft';

/** Puts `next` in the editor, and asks first if that would lose work. */
export function ReplaceDraft({ next, onDone }: { next: Draft; onDone: () => void }): ReactNode {
  const t = useTranslations();
  const hydrated = useHydrated();
  const { edited, source } = useStored(storedDraft);
  const mustAsk = edited && source !== next.source;

  function replace(): void {
    storedDraft.set(next);
    onDone();
  }

  useEffect(() => {
    if (hydrated && !mustAsk) replace();
  });

  return (
    <Dialog open={mustAsk} onClose={onDone} title={t('workshop.replaceTitle')}>
      <p>{t('workshop.replaceWarning')}</p>
      <div className="mt-4 flex flex-wrap gap-3">
        <Button variant="danger" onClick={replace}>
          {t('workshop.replace')}
        </Button>
        <Button onClick={onDone}>{t('workshop.keepDraft')}</Button>
      </div>
    </Dialog>
  );
}
