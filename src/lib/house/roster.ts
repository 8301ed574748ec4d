/**
 * Easiest first. The migration gives each a row of `users`. Nobody can sign up with a negative id or with an @ in their
 * name, so these clash with no account on any site.
 */
export const HOUSE = [
  { key: 'rocky', id: -1, name: '@Rocky' },
  { key: 'loopy', id: -2, name: '@Loopy' },
  { key: 'echo', id: -3, name: '@Echo' },
  { key: 'random', id: -4, name: '@Random' },
  { key: 'mindReader', id: -5, name: '@Mind reader' },
] as const;

export type HousePlayer = (typeof HOUSE)[number];

/** Takes a name as it is stored. Pages use this, so it must not bring in the tables that read a typed one. */
export function housePlayerCalled(name: string): HousePlayer | undefined {
  return HOUSE.find((player) => player.name === name);
}

export function housePlayerKeyed(key: unknown): HousePlayer | undefined {
  return HOUSE.find((player) => player.key === key);
}
