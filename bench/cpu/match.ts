import type { Cpu } from '../../src/lib/cpu';
import { moveOf, payoff } from '../../src/lib/cpu/moves';

/** The first player's wins less losses. */
export function playMatch(first: Cpu, second: Cpu, throws: number): number {
  let net = 0;
  for (let round = 0; round < throws; round++) {
    const [firsts, seconds] = [first.choose(), second.choose()];
    net += payoff(moveOf(firsts), moveOf(seconds));
    first.observe(firsts, seconds);
    second.observe(seconds, firsts);
  }
  return net;
}
