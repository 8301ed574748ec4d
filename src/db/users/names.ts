import { crc32 } from 'node:zlib';
import { User } from '@/entities/user';
import { nameKey, searchKey, skeletonOf } from '@/lib/names';
import { Refusal } from '@/lib/refusal';
import { lock } from '../core/locks';
import type { Sql } from '../core/sql';

export type Naming = Pick<User, 'name' | 'nameKey' | 'searchKey' | 'skeleton'>;

/** Why a name cannot be had by anyone but `ownerId`, or null if it is free. */
export async function findNameClash(sql: Sql, name: string, ownerId?: number): Promise<Refusal | null> {
  const key = nameKey(name);
  const holders = await sql.orm((manager) =>
    manager.find(User, {
      select: { id: true, name: true, nameKey: true },
      where: [{ nameKey: key }, { skeleton: skeletonOf(name) }],
    }),
  );
  const others = holders.filter(({ id }) => id !== ownerId);
  if (others.some((user) => user.nameKey === key)) return new Refusal('NAME_TAKEN');
  return others[0] ? new Refusal('NAME_LOOKS_TAKEN', { takenName: others[0].name }) : null;
}

/** The columns for a name, which nothing like it can take until the transaction ends. */
export async function claimName(sql: Sql, name: string, ownerId?: number): Promise<Naming> {
  const skeleton = skeletonOf(name);
  await lock(sql, 'name', crc32(skeleton) | 0);
  const clash = await findNameClash(sql, name, ownerId);
  if (clash) throw clash;
  return { name, nameKey: nameKey(name), searchKey: searchKey(name), skeleton };
}
