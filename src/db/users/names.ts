import { crc32 } from 'node:zlib';
import { RetiredName } from '@/entities/retired-name';
import { User } from '@/entities/user';
import { nameKey, searchKey, skeletonKey } from '@/lib/names';
import { Refusal } from '@/lib/refusal';
import { lock } from '../core/locks';
import type { Sql } from '../core/sql';

export type Naming = Pick<User, 'name' | 'nameKey' | 'searchKey' | 'skeleton'>;

/** Why a name cannot be had by anyone but `ownerId`, or null if it is free. */
export async function findNameClash(sql: Sql, name: string, ownerId?: number): Promise<Refusal | null> {
  const key = nameKey(name);
  const alike = [{ nameKey: key }, { skeleton: skeletonKey(name) }];
  const holders = await sql.orm((manager) =>
    manager.find(User, {
      select: { id: true, name: true, nameKey: true },
      where: alike,
    }),
  );
  const others = holders.filter(({ id }) => id !== ownerId);
  if (others.some((user) => user.nameKey === key)) return new Refusal('NAME_TAKEN');
  if (others[0]) return new Refusal('NAME_LOOKS_TAKEN', { takenName: others[0].name });
  // Only the operator renames, and may give a name back.
  const retired = ownerId === undefined && (await sql.orm((manager) => manager.existsBy(RetiredName, alike)));
  return retired ? new Refusal('NAME_RETIRED') : null;
}

export async function retireName(sql: Sql, name: string): Promise<void> {
  const retired = { nameKey: nameKey(name), skeleton: skeletonKey(name) };
  await sql.orm((manager) => manager.upsert(RetiredName, retired, ['nameKey']));
}

/** The columns for a name, which nothing like it can take until the transaction ends. */
export async function claimName(sql: Sql, name: string, ownerId?: number): Promise<Naming> {
  const skeleton = skeletonKey(name);
  await lock(sql, 'name', crc32(skeleton) | 0);
  const clash = await findNameClash(sql, name, ownerId);
  if (clash) throw clash;
  return { name, nameKey: nameKey(name), searchKey: searchKey(name), skeleton };
}
