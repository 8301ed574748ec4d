import type { ReactNode } from 'react';
import { useT } from '#words';
import { MuteButton } from '@/ui/shared/arena/mute-button';
import { Button } from '@/ui/shared/kit/button';
import { Icon } from '@/ui/shared/kit/icon';
import { useHydrated } from '@/ui/shared/kit/use-hydrated';
import type { Playback } from './use-playback';

export function ReplayControls({ playback, total }: { playback: Playback; total: number }): ReactNode {
  const t = useT();
  const { round, paused, resultKnown, stopAt, playFrom } = playback;
  const disabled = !useHydrated();
  const present = total + 1;
  const number = round?.number ?? present;
  const running = round !== undefined && !paused;

  if (!resultKnown) {
    return (
      number < total && (
        <Button size="small" disabled={disabled} onClick={() => playFrom(present)}>
          {t('Skip ahead')}
        </Button>
      )
    );
  }
  return (
    <div role="group" aria-label={t('Replay')} className="flex flex-wrap justify-center gap-2">
      <Button size="small" disabled={disabled} onClick={() => stopAt(Math.max(1, number - 1))}>
        {t('Back|one round')}
      </Button>
      <Button
        size="small"
        disabled={disabled}
        className="w-28"
        onClick={() => (running ? stopAt(number) : playFrom(round ? number : 1))}
      >
        <Icon name={running ? 'pause' : 'play'} />
        {running ? t('Pause') : t('Replay')}
      </Button>
      <Button size="small" disabled={disabled} onClick={() => stopAt(round ? number + 1 : 1)}>
        {t('Next|round')}
      </Button>
      <MuteButton />
    </div>
  );
}
