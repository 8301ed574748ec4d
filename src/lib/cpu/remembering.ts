import { type Weapon, WEAPONS } from '../weapons';
import { createCpu } from './index';
import { addedSince, type Memory, turnsIn } from './memory';

/** A Mind reader that catches up with a memory before each throw, and starts afresh if that was wiped. */
export function rememberingCpu(random: () => number): (memory: Memory) => Weapon {
  let cpu = createCpu('adaptive', random);
  let learnt: Memory = '';
  return (memory) => {
    const added = addedSince(learnt, memory);
    if (added === null) cpu = createCpu('adaptive', random);
    for (const person of turnsIn(added ?? memory)) cpu.observe(WEAPONS[person.opponent], WEAPONS[person.own]);
    learnt = memory;
    return cpu.choose();
  };
}
