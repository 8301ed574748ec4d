import { useEffect, useState } from 'react';
import type { CpuLevel } from '@/lib/local/rivals';
import { randomWeapon } from '@/lib/weapons';
import { reloadIfUpgraded } from '@/ui/shared/site/reload-if-upgraded';
import { loadMindReader, rememberRound } from './mind-reader';
import type { CpuPlayer } from './use-local-set';

const RANDOM_CPU: CpuPlayer = { choose: () => randomWeapon(Math.random), observe: rememberRound };

/** The Mind reader is fetched when first chosen, and there is no `cpu` until it has come. */
export function useCpu(level: CpuLevel): { cpu?: CpuPlayer; failed?: boolean } {
  const [mindReader, setMindReader] = useState<{ cpu?: CpuPlayer; failed?: boolean }>({});

  useEffect(() => {
    if (level !== 'adaptive') return;
    loadMindReader().then(
      (choose) => setMindReader({ cpu: { choose, observe: rememberRound } }),
      (error: unknown) => {
        setMindReader({ failed: true });
        void reloadIfUpgraded(error);
      },
    );
  }, [level]);

  return level === 'adaptive' ? mindReader : { cpu: RANDOM_CPU };
}
