'use client';

import type { ReactNode } from 'react';
import { useT } from '#words';
import { msg } from '@/lib/words/message';
import { Segmented } from '@/ui/shared/kit/segmented';
import { useStored } from '@/ui/shared/kit/stored';
import { SealCheck } from '@/ui/shared/seals/seal-check';
import { JumpLink } from '@/ui/shared/site/jump-link';
import { RememberedHabits } from './mind-reader/remembered-habits';
import { storedCpuLevel } from './stores';
import { LocalPlay } from './local-play';
import { useCpu } from './use-cpu';
import { useLocalSet } from './use-local-set';
import { useSealed } from './use-sealed';

const LEVELS = [
  { value: 'random', label: msg('Random') },
  { value: 'adaptive', label: msg('Mind reader') },
] as const;

const BLURBS = {
  random: msg('Pure chance: no plan helps or hurts.'),
  adaptive: msg('It learns your habits from past rounds.'),
};

export function CpuGame(): ReactNode {
  const t = useT();
  const level = useStored(storedCpuLevel);
  const { cpu, failed } = useCpu(level);
  const sealed = useSealed(cpu);
  const game = useLocalSet(level, sealed.cpu);
  const { kind } = game.set.stage;

  const corner = (
    <div className="flex flex-col items-center gap-2 text-center">
      <Segmented label={t('Opponent')} options={LEVELS} value={level} onChange={storedCpuLevel.set} />
      {failed ? (
        <p role="alert" className="font-bold text-danger">
          {t('The Mind reader did not load. Check your connection and reload.')}
        </p>
      ) : kind === 'over' ? (
        <JumpLink to="habits" className="link">
          {t('See how predictable you are')}
        </JumpLink>
      ) : (
        <p className="text-muted">{cpu ? t(BLURBS[level]) : t('Loading…')}</p>
      )}
    </div>
  );

  return (
    <>
      <LocalPlay game={game} cpuCorner={corner} />
      <SealCheck
        seal={game.set.choices[1] && sealed.seal}
        opened={game.set.rounds.length > 0 ? sealed.opened : null}
      />
      {(kind === 'over' || (kind === 'idle' && level === 'adaptive')) && (
        <div id="habits" className="outline-none">
          <RememberedHabits />
        </div>
      )}
    </>
  );
}
