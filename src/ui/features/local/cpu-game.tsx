'use client';

import type { ReactNode } from 'react';
import { Segmented } from '@/ui/shared/kit/segmented';
import { useStored } from '@/ui/shared/kit/stored';
import { JumpLink } from '@/ui/shared/site/jump-link';
import { HabitReport } from './mind-reader';
import { storedCpuLevel } from './stores';
import { LocalPlay } from './local-play';
import { useCpu } from './use-cpu';
import { useLocalSet } from './use-local-set';

const LEVELS = [
  { value: 'random', label: 'Random' },
  { value: 'adaptive', label: 'Mind reader' },
] as const;

const BLURBS = {
  random: 'Pure chance: no plan helps or hurts.',
  adaptive: 'It learns your habits from past rounds.',
};

export function CpuGame(): ReactNode {
  const level = useStored(storedCpuLevel);
  const { cpu, failed } = useCpu(level);
  const game = useLocalSet(level, cpu);
  const { kind } = game.set.stage;

  const corner = (
    <div className="flex flex-col items-center gap-2 text-center">
      <Segmented label="Opponent" options={LEVELS} value={level} onChange={storedCpuLevel.set} />
      {failed ? (
        <p role="alert" className="font-bold text-danger">
          The Mind reader did not load. Check your connection and reload.
        </p>
      ) : kind === 'over' ? (
        <JumpLink to="habits" className="link">
          See how predictable you are
        </JumpLink>
      ) : (
        <p className="text-muted">{cpu ? BLURBS[level] : 'Loading…'}</p>
      )}
    </div>
  );

  return (
    <>
      <LocalPlay game={game} cpuCorner={corner} />
      {(kind === 'over' || (kind === 'idle' && level === 'adaptive')) && (
        <div id="habits" className="outline-none">
          <HabitReport />
        </div>
      )}
    </>
  );
}
