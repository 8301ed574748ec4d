import { randomWeapon, type Weapon, WEAPONS } from '../weapons';
import { MindReader } from './mind-reader';
import { moveOf } from './moves';

export interface Cpu {
  /** The next throw, from past rounds alone. */
  choose(): Weapon;
  /** Reports a round as it was played, whether or not `own` came from `choose`. */
  observe(own: Weapon, opponent: Weapon): void;
}

/** A CPU player. `random` gives numbers in [0, 1) and is its only source of chance. */
export function createCpu(level: 'random' | 'adaptive', random: () => number): Cpu {
  if (level === 'random') return { choose: () => randomWeapon(random), observe: () => undefined };

  const mindReader = new MindReader(random);
  return {
    choose() {
      const move = mindReader.advice();
      return move === null ? randomWeapon(random) : WEAPONS[move];
    },
    observe: (own, opponent) => mindReader.observe({ own: moveOf(own), opponent: moveOf(opponent) }),
  };
}
