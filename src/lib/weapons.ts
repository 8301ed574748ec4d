export const WEAPONS = ['ROCK', 'PAPER', 'SCISSORS'] as const;
export type Weapon = (typeof WEAPONS)[number];

const COUNTERS: Record<Weapon, Weapon> = { ROCK: 'PAPER', PAPER: 'SCISSORS', SCISSORS: 'ROCK' };

/** The weapon that beats this one. */
export function counterTo(weapon: Weapon): Weapon {
  return COUNTERS[weapon];
}

export function beats(weapon: Weapon, other: Weapon): boolean {
  return counterTo(other) === weapon;
}

/** A uniform pick, given a source of numbers in [0, 1). */
export function randomWeapon(random: () => number): Weapon {
  return WEAPONS[Math.floor(random() * WEAPONS.length)] ?? 'ROCK';
}
