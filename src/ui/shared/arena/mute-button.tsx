'use client';

import type { ReactNode } from 'react';
import { useT } from '#words';
import { Button } from '../kit/button';
import { Icon } from '../kit/icon';
import { useStored } from '../kit/stored';
import { storedMute } from './sounds';

export function MuteButton(): ReactNode {
  const t = useT();
  const muted = useStored(storedMute);
  return (
    <Button
      size="small"
      aria-label={t('Mute')}
      title={t('Mute')}
      aria-pressed={muted}
      onClick={() => storedMute.set(!muted)}
    >
      <Icon name={muted ? 'muted' : 'sound'} />
    </Button>
  );
}
