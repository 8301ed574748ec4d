import { delay } from 'es-toolkit';
import type { Weapon } from '@/lib/weapons';
import { memory } from './memory';

/** Two letters make a round. Learning a full memory in one go would freeze a slow phone. */
const LETTERS_AT_A_TIME = 40;

export async function loadMindReader(): Promise<() => Weapon> {
  const { rememberingCpu } = await import('@/lib/cpu/remembering');
  const chooseFrom = rememberingCpu(Math.random);
  const remembered = memory.get();
  for (let letters = LETTERS_AT_A_TIME; letters < remembered.length; letters += LETTERS_AT_A_TIME) {
    chooseFrom(remembered.slice(0, letters));
    await delay(0);
  }
  return () => chooseFrom(memory.get());
}
