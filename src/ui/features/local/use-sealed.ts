import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { useRef, useState } from 'react';
import { sealedText, sealOf } from '@/lib/seal';
import type { OpenedSeal } from '@/ui/shared/seals/seal-check';
import type { CpuPlayer } from './use-local-set';

interface Sealed {
  cpu: CpuPlayer | undefined;
  /** Of the CPU's latest throw. */
  seal: string | null;
  opened: OpenedSeal | null;
}

/** Has a CPU seal each throw as it makes it. */
export function useSealed(cpu: CpuPlayer | undefined): Sealed {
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
