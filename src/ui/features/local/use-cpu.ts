import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { delay } from 'es-toolkit';
import { useEffect, useMemo, useRef, useState } from 'react';
import { MEMORY_FORMAT, withRound } from '@/lib/cpu/memory';
import { type Creature, throwByHabit } from '@/lib/house/habits';
import type { HousePlayer } from '@/lib/house/roster';
import type { SeenRound } from '@/lib/house/sight';
import type { Round } from '@/lib/round';
import { sealedText, sealOf } from '@/lib/seal';
import type { Weapon } from '@/lib/weapons';
import { stored } from '@/ui/shared/kit/stored';
import type { OpenedSeal } from '@/ui/shared/ring/seal-check';
import { reloadIfUpgraded } from '@/ui/shared/site/reload-if-upgraded';
import type { CpuPlayer } from './use-local-set';

export const storedMemory = stored(MEMORY_FORMAT);

/** For the Mind reader and the report of habits. A round that somebody missed says nothing of either. */
function rememberRound({ weapons: [person, cpu] }: Pick<Round, 'weapons'>): void {
  if (person && cpu) storedMemory.set(withRound(storedMemory.get(), person, cpu));
}

function creatureOfHabit(key: Creature): CpuPlayer {
  let last: SeenRound | null = null;
  return {
    choose: () => throwByHabit(key, last, Math.random),
    observe(round) {
      last = { own: round.weapons[1], opponent: round.weapons[0] };
      rememberRound(round);
    },
  };
}

/** The Mind reader is fetched when first chosen, and there is no `cpu` until it has come. */
export function useCpu({ key }: HousePlayer): { cpu?: CpuPlayer; failed?: boolean } {
  const [mindReader, setMindReader] = useState<{ cpu?: CpuPlayer; failed?: boolean }>({});
  const creature = useMemo(() => key !== 'mindReader' && creatureOfHabit(key), [key]);

  useEffect(() => {
    if (key !== 'mindReader') return;
    loadMindReader().then(
      (choose) => setMindReader({ cpu: { choose, observe: rememberRound } }),
      (error: unknown) => {
        setMindReader({ failed: true });
        void reloadIfUpgraded(error);
      },
    );
  }, [key]);

  return creature ? { cpu: creature } : mindReader;
}

/** Two letters make a round. Learning a full memory in one go would freeze a slow phone. */
const LETTERS_AT_A_TIME = 40;

async function loadMindReader(): Promise<() => Weapon> {
  const { rememberingCpu } = await import('@/lib/cpu');
  const chooseFrom = rememberingCpu(Math.random);
  const remembered = storedMemory.get();
  for (let letters = LETTERS_AT_A_TIME; letters < remembered.length; letters += LETTERS_AT_A_TIME) {
    chooseFrom(remembered.slice(0, letters));
    await delay(0);
  }
  return () => chooseFrom(storedMemory.get());
}

interface Sealed {
  cpu: CpuPlayer | undefined;
  /** Of the CPU's latest throw. */
  seal: string | null;
  opened: OpenedSeal | null;
}

/** Wraps a CPU so that each throw is sealed before the countdown, and opened after it. */
export function useSealedThrows(cpu: CpuPlayer | undefined): Sealed {
  const text = useRef('');
  const [seal, setSeal] = useState<string | null>(null);
  const [opened, setOpened] = useState<OpenedSeal | null>(null);
  return {
    seal,
    opened,
    cpu: cpu && {
      choose() {
        const weapon = cpu.choose();
        text.current = sealedText(weapon, bytesToHex(randomBytes()), 0);
        setSeal(sealOf(text.current));
        return weapon;
      },
      observe(round) {
        setOpened({ round: round.number, seal: seal ?? '', text: text.current, weapon: round.weapons[1] });
        cpu.observe(round);
      },
    },
  };
}
