import { counterTo, randomWeapon, type Weapon } from '../weapons';
import type { HousePlayer } from './roster';
import type { SeenRound } from './sight';

interface Habit {
  /** The share of throws that follow it. The rest are random. */
  strength: number;
  urge: (last: SeenRound | null) => Weapon | null;
}

export type Creature = Exclude<HousePlayer['key'], 'mindReader'>;

const HABITS: Record<Creature, Habit> = {
  rocky: { strength: 0.6, urge: () => 'ROCK' },
  loopy: { strength: 0.85, urge: (last) => (last?.own ? counterTo(last.own) : null) },
  echo: { strength: 0.85, urge: (last) => last?.opponent ?? null },
  random: { strength: 0, urge: () => null },
};

export function throwByHabit(player: Creature, last: SeenRound | null, random: () => number): Weapon {
  const { strength, urge } = HABITS[player];
  return (random() < strength ? urge(last) : null) ?? randomWeapon(random);
}
