import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { useT } from '#words';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { Panel } from '@/ui/shared/kit/panel';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import { QuickStart } from '../start/quick-start';
import { ChallengeForm } from './challenge-form';
import { CustomGameForm } from './custom-game-form';

/** `?challenge=NAME` opens the challenge form with that name in it. */
export function PlayPanel(): ReactNode {
  const t = useT();
  const challenged = useSearchParams().get('challenge');
  const hydrated = useHydrated();
  const [open, setOpen] = useState<'custom' | 'challenge' | null>(challenged ? 'challenge' : null);

  function close(): void {
    setOpen(null);
    if (challenged !== null) history.replaceState(null, '', location.pathname);
  }

  return (
    <Panel title={t('Play')}>
      <QuickStart />
      <div className="mt-4 flex flex-wrap gap-3 *:grow *:px-3">
        <Button aria-haspopup="dialog" disabled={!hydrated} onClick={() => setOpen('custom')}>
          {t('Custom game')}
        </Button>
        <Button aria-haspopup="dialog" disabled={!hydrated} onClick={() => setOpen('challenge')}>
          {t('Challenge a player')}
        </Button>
      </div>
      <Dialog title={t('Custom game')} open={open === 'custom'} onClose={close}>
        <CustomGameForm />
      </Dialog>
      <Dialog title={t('Challenge a player')} open={open === 'challenge'} onClose={close}>
        <ChallengeForm challenged={challenged} />
      </Dialog>
    </Panel>
  );
}
