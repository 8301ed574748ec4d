import { MEMORY_FORMAT, withRound } from '@/lib/cpu/memory';
import type { Round } from '@/lib/round';
import { stored } from '@/ui/shared/kit/stored';

export const memory = stored(MEMORY_FORMAT);

export function rememberRound({ weapons: [person, cpu] }: Pick<Round, 'weapons'>): void {
  if (person && cpu) memory.set(withRound(memory.get(), person, cpu));
}

export function forget(): void {
  memory.set('');
}
