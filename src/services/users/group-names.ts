import { LRUCache } from 'lru-cache';
import type { Sql } from '@/db/core/sql';
import { nameKey, numbered, skeletonOf } from '@/lib/names';
import { Refusal } from '@/lib/refusal';
import { admitName } from './admission';

/** Cached, as each name that joins a group is compared with up to a thousand others. */
const KEYS = new LRUCache<string, [key: string, skeleton: string]>({
  max: 10_000,
  memoMethod: (name) => [nameKey(name), skeletonOf(name)],
});

function isAmong(name: string, others: readonly string[]): boolean {
  const [key, skeleton] = KEYS.memo(name);
  return others.map((other) => KEYS.memo(other)).some((keys) => keys[0] === key || keys[1] === skeleton);
}

/** Refuses a name that the site keeps out, or that is or looks like another in the same club or tournament. */
export async function admitGroupName(sql: Sql, name: string, others: readonly string[]): Promise<void> {
  await admitName(sql, name);
  if (isAmong(name, others)) throw new Refusal('NAME_TAKEN_IN_GROUP');
}

/** For someone who did not choose a name, and so must not be refused it: "Anna", or else "Anna 2". */
export function distinctName(name: string, others: readonly string[]): string {
  let candidate = name;
  for (let number = 2; isAmong(candidate, others); number += 1) candidate = numbered(name, number);
  return candidate;
}
