'use client';

import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { turnsIn } from '@/lib/cpu/memory';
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
  { value: 'random', label: 'local.random' },
  { value: 'adaptive', label: 'local.mindReader' },
] as const;

export function CpuGame(): ReactNode {
  const t = useTranslations();
  const level = useStored(storedCpuLevel);
  const { cpu, failed } = useCpu(level);
  const sealed = useSealedThrows(cpu);
  const game = useLocalSet(level, sealed.cpu);
  const { kind } = game.set.stage;

  const cpuControls = (
    <div className="flex flex-col items-center gap-2 text-center">
      <Segmented label={t('local.opponent')} options={LEVELS} value={level} onChange={storedCpuLevel.set} />
      {failed ? (
        <p role="alert" className="font-bold text-danger">
          {t('local.mindReaderFailed')}
        </p>
      ) : kind === 'over' ? (
        <JumpLink to="habits" className="link">
          {t('local.showHabits')}
        </JumpLink>
      ) : (
        <p className="text-muted">{cpu ? t(`local.cpuHints.${level}`) : t('local.loading')}</p>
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
  const t = useTranslations();
  const remembered = useStored(storedMemory);
  const turns = useMemo(() => turnsIn(remembered), [remembered]);
  return (
    <HabitReport turns={turns}>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p role="status" className="text-muted">
          {t(turns.length > 0 ? 'local.storedLocally' : 'local.forgotten')}
        </p>
        <Button size="small" onClick={() => storedMemory.set('')}>
          {t('local.forgetMyThrows')}
        </Button>
      </div>
    </HabitReport>
  );
}
