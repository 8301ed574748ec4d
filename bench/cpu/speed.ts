import { range } from 'es-toolkit';
import { createCpu } from '../../src/lib/cpu';
import { printRow, type Target } from './figures';
import { playMatch } from './match';
import { seeded } from './seeded';

const STRETCHES = 3;
const THROWS = 10_000;

/** Times one long match in stretches, so that any slowing with age shows. */
export function speed(): Target[] {
  const cpu = createCpu('adaptive', seeded(1));
  const rival = createCpu('random', seeded(2));
  console.log('\nTime a throw, choosing and observing');
  const times = range(STRETCHES).map((stretch) => {
    const start = performance.now();
    playMatch(cpu, rival, THROWS);
    const milliseconds = (performance.now() - start) / THROWS;
    printRow(`  up to throw ${(stretch + 1) * THROWS}`, `${milliseconds.toFixed(3)} ms`);
    return milliseconds;
  });
  return [{ name: 'under 1 ms a throw', met: Math.max(...times) < 1 }];
}
