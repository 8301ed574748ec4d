import { useTranslations } from 'next-intl';
import { type ReactNode, type RefObject, useState } from 'react';
import { isRunning, type LocalSet } from '@/lib/local/set';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { Icon } from '@/ui/shared/kit/icon';
import { MuteButton } from '@/ui/shared/ring/mute-button';
import { useGameKeys } from '@/ui/shared/ring/use-weapon-keys';
import { SettingsForm } from './settings-form';
import type { LocalGame } from './use-local-set';

/** Space starts and pauses, unless the focus is on a button outside the game or on a weapon that can be chosen. */
function spacePressesButton({ stage }: LocalSet): boolean {
  const focused = document.activeElement;
  if (!focused?.matches('button')) return false;
  return (
    !focused.closest('main') || (stage.kind === 'countdown' && focused.closest('[data-weapons]') !== null)
  );
}

interface ControlsProps {
  game: LocalGame;
  mainButton: RefObject<HTMLButtonElement | null>;
  /** Something else on the page is the thing to press. */
  secondary: boolean;
}

export function Controls({
  game: { rival, set, ready, dispatch },
  mainButton,
  secondary,
}: ControlsProps): ReactNode {
  const t = useTranslations();
  const [settingsOpen, setSettingsOpen] = useState(false);

  const { kind } = set.stage;
  const running = isRunning(set);
  const startOrPause = (): void => dispatch({ type: running ? 'pause' : 'start' });
  const closeSettings = (): void => setSettingsOpen(false);

  useGameKeys((event) => {
    if (event.key === 'Escape') dispatch({ type: 'pause' });
    if (event.code !== 'Space' || spacePressesButton(set)) return;
    event.preventDefault();
    // This also brings the game into view.
    mainButton.current?.focus();
    if (!event.repeat) startOrPause();
  });

  return (
    <div className="mx-auto flex max-w-md items-center gap-2 lg:w-48 lg:flex-wrap lg:justify-between lg:gap-y-3">
      <Button
        ref={mainButton}
        variant={secondary ? 'secondary' : 'primary'}
        disabled={!ready}
        aria-keyshortcuts="Space"
        className="grow px-2! lg:w-full"
        onClick={startOrPause}
      >
        <Icon name={running ? 'pause' : 'play'} />
        {running || kind === 'lead-in' ? t('local.pause') : t(`local.startLabels.${kind}`)}
      </Button>
      <Button
        size="small"
        aria-label={t('local.restart')}
        title={t('local.restart')}
        onClick={() => dispatch({ type: 'restart' })}
      >
        <Icon name="restart" />
      </Button>
      <MuteButton />
      <Button
        size="small"
        aria-label={t('local.settings')}
        title={t('local.settings')}
        aria-haspopup="dialog"
        onClick={() => {
          dispatch({ type: 'pause' });
          setSettingsOpen(true);
        }}
      >
        <Icon name="settings" />
      </Button>
      <Dialog title={t('local.settings')} open={settingsOpen} onClose={closeSettings}>
        <SettingsForm rival={rival} onDone={closeSettings} />
      </Dialog>
    </div>
  );
}
