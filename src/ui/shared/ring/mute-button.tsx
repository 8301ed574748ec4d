'use client';

import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Button } from '../kit/button';
import { useStored } from '../kit/stored';
import { storedMute } from './sounds';

export function MuteButton(): ReactNode {
  const t = useTranslations();
  const muted = useStored(storedMute);
  return (
    <Button
      size="small"
      icon={muted ? 'muted' : 'sound'}
      title={t('ring.mute')}
      aria-pressed={muted}
      onClick={() => storedMute.set(!muted)}
    />
  );
}
