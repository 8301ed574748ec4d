/** Up to `limit` rows that lie past a key, the nearest first. */
export interface Slice<Key> {
  from: Key;
  backwards: boolean;
  limit: number;
}

/** Sorts after every name. */
export const LAST_TEXT = '\u{10ffff}';

/** The SQL comparison and order for reading an index up or down. */
export function indexDirection(down: boolean): { past: '>' | '<'; order: 'ASC' | 'DESC' } {
  return down ? { past: '<', order: 'DESC' } : { past: '>', order: 'ASC' };
}

/** The key of a list by age. */
export type AgeKey = readonly [createdAtMs: number, id: string];
