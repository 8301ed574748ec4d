import { type ReactNode, type Ref, useState } from 'react';

import { isRunning } from '@/lib/local/set';
import { MuteButton } from '@/ui/shared/arena/mute-button';
import { useGameKeys } from '@/ui/shared/arena/use-weapon-keys';
import { Button } from '@/ui/shared/kit/button';
import { Dialog } from '@/ui/shared/kit/dialog';
import { Icon } from '@/ui/shared/kit/icon';

import { SettingsForm } from './settings-form';
import type { LocalGame } from './use-local-set';

const START_LABELS = {
  idle: 'Start',
  countdown: 'Start',
  reveal: 'Next round',
  paused: 'Resume',
  over: 'New set',
};

interface ControlsProps {
  game: LocalGame;
  mainButton: Ref<HTMLButtonElement>;
}

export function Controls({ game: { rival, set, ready, dispatch }, mainButton }: ControlsProps): ReactNode {
  const [settingsOpen, setSettingsOpen] = useState(false);

  const running = isRunning(set);
  const startOrPause = (): void => dispatch({ type: running ? 'pause' : 'start' });
  const closeSettings = (): void => setSettingsOpen(false);

  useGameKeys((event) => {
    if (event.key === 'Escape') dispatch({ type: 'pause' });
    // On a focused button, Space is the browser's to turn into a click.
    if (event.code !== 'Space' || document.activeElement?.matches('button, summary')) return;
    event.preventDefault();
    if (!event.repeat) startOrPause();
  });

  return (
    <div className="mx-auto flex max-w-md items-center gap-2 lg:w-48 lg:flex-wrap lg:justify-between lg:gap-y-3">
      <Button
        ref={mainButton}
        variant="primary"
        disabled={!ready}
        aria-keyshortcuts="Space"
        className="grow px-2! lg:w-full"
        onClick={startOrPause}
      >
        <Icon name={running ? 'pause' : 'play'} />
        {running ? 'Pause' : START_LABELS[set.stage.kind]}
      </Button>
      <Button size="small" aria-label="Restart" title="Restart" onClick={() => dispatch({ type: 'restart' })}>
        <Icon name="restart" />
      </Button>
      <MuteButton />
      <Button
        size="small"
        aria-label="Settings"
        title="Settings"
        aria-haspopup="dialog"
        onClick={() => {
          dispatch({ type: 'pause' });
          setSettingsOpen(true);
        }}
      >
        <Icon name="settings" />
      </Button>
      <Dialog title="Settings" open={settingsOpen} onClose={closeSettings}>
        <SettingsForm rival={rival} onDone={closeSettings} />
      </Dialog>
    </div>
  );
}
