import type { Format } from '../local/format';
import type { Weapon } from '../weapons';
import type { Move, Turn } from './moves';

/** A person's latest rounds against the CPU, oldest first: two letters each, their own and then the CPU's. */
export type Memory = string;

export const ROUNDS_REMEMBERED = 500;
const LETTERS = 'RPS';

export const MEMORY_FORMAT: Format<Memory> = {
  key: 'roshambo.cpu-memory',
  read(value) {
    const isSound = typeof value === 'string' && value.length % 2 === 0 && !/[^RPS]/.test(value);
    return isSound ? latest(value) : '';
  },
};

function latest(memory: Memory): Memory {
  return memory.slice(-2 * ROUNDS_REMEMBERED);
}

export function withRound(memory: Memory, person: Weapon, cpu: Weapon): Memory {
  return latest(memory + person.charAt(0) + cpu.charAt(0));
}

/** The remembered rounds, from the person's side. */
export function turnsIn(memory: Memory): Turn[] {
  const moveAt = (place: number): Move => LETTERS.indexOf(memory.charAt(place)) as Move;
  return Array.from({ length: memory.length / 2 }, (_, round) => ({
    own: moveAt(2 * round),
    opponent: moveAt(2 * round + 1),
  }));
}

/** The rounds that were added to one memory to make another, or null if it did not grow out of it. */
export function addedSince(earlier: Memory, memory: Memory): Memory | null {
  for (let kept = memory.length; kept > 0; kept -= 2) {
    if (latest(earlier + memory.slice(kept)) === memory) return memory.slice(kept);
  }
  return null;
}
