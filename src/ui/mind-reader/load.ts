import type { Weapon } from '@/lib/weapons';
import { memory } from './memory';

export async function loadMindReader(): Promise<() => Weapon> {
  const { rememberingCpu } = await import('@/lib/cpu/remembering');
  const chooseFrom = rememberingCpu(Math.random);
  return () => chooseFrom(memory.get());
}
