import { type ReactNode, useMemo } from 'react';
import { useT } from '#words';
import { turnsIn } from '@/lib/cpu/memory';
import { HabitReport } from '@/ui/shared/habits/habit-report';
import { Button } from '@/ui/shared/kit/button';
import { useStored } from '@/ui/shared/kit/stored';
import { forget, memory } from './memory';

export function RememberedHabits(): ReactNode {
  const t = useT();
  const remembered = useStored(memory);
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
        <Button size="small" onClick={forget}>
          {t('Forget my throws')}
        </Button>
      </div>
    </HabitReport>
  );
}
