'use client';

import { type ReactNode, useMemo } from 'react';
import { useT } from '#words';
import { turnsIn } from '@/lib/cpu/memory';
import { msg } from '@/lib/words/message';
import { HabitReport } from '@/ui/shared/habits/habit-report';
import { Button } from '@/ui/shared/kit/button';
import { Segmented } from '@/ui/shared/kit/segmented';
import { useStored } from '@/ui/shared/kit/stored';
import { SealCheck } from '@/ui/shared/seals/seal-check';
import { JumpLink } from '@/ui/shared/site/jump-link';
import { LocalPlay } from './local-play';
import { storedCpuLevel } from './stores';
import { storedMemory, useCpu, useSealedThrows } from './use-cpu';
import { useLocalSet } from './use-local-set';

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
  const sealed = useSealedThrows(cpu);
  const game = useLocalSet(level, sealed.cpu);
  const { kind } = game.set.stage;

  const cpuControls = (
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
      <LocalPlay game={game} cpuControls={cpuControls} />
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

function RememberedHabits(): ReactNode {
  const t = useT();
  const remembered = useStored(storedMemory);
  const turns = useMemo(() => turnsIn(remembered), [remembered]);
  return (
    <HabitReport turns={turns}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p role="status" className="text-muted">
          {t(
            turns.length > 0
              ? 'Your throws stay in this browser, where the Mind reader learns from them.'
              : 'No throws remembered. Play a set to start afresh.',
          )}
        </p>
        <Button size="small" onClick={() => storedMemory.set('')}>
          {t('Forget my throws')}
        </Button>
      </div>
    </HabitReport>
  );
}
