import { hash, randomInt } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { RetiredName } from '@/entities/accounts';
import { User } from '@/entities/user';
import { nameKey, numbered, searchKey, skeletonKey } from '@/lib/names';
import { Refusal } from '@/lib/refusal';
import { lock } from '../core/locks';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';

type Naming = Pick<User, 'name' | 'nameKey' | 'searchKey' | 'skeleton'>;

function retiredKeys(name: string): Pick<RetiredName, 'nameKey' | 'skeleton'> {
  return { nameKey: hash('sha256', nameKey(name)), skeleton: hash('sha256', skeletonKey(name)) };
}

/** Why a name cannot be had by anyone but `ownerId`, or null if it is free. */
export async function findNameClash(sql: Sql, name: string, ownerId?: number): Promise<Refusal | null> {
  const key = nameKey(name);
  const holders = await repo(sql, User).findBy([{ nameKey: key }, { skeleton: skeletonKey(name) }]);
  const others = holders.filter(({ id }) => id !== ownerId);
  if (others.some((user) => user.nameKey === key)) return new Refusal('NAME_TAKEN');
  if (others[0]) return new Refusal('NAME_LOOKS_TAKEN', { takenName: others[0].name });
  // A name with an owner is the operator's renaming, which may give a retired name back.
  if (ownerId !== undefined) return null;
  const retired = retiredKeys(name);
  const alike = [{ nameKey: retired.nameKey }, { skeleton: retired.skeleton }];
  return (await repo(sql, RetiredName).existsBy(alike)) ? new Refusal('NAME_RETIRED') : null;
}

export async function retireName(sql: Sql, { id, name }: Pick<User, 'id' | 'name'>): Promise<void> {
  await repo(sql, RetiredName).upsert({ ...retiredKeys(name), userId: id }, ['nameKey']);
}

/** The user whom the operator renamed from this name. */
export async function findFormerHolder(sql: Sql, name: string): Promise<User | null> {
  const retired = await repo(sql, RetiredName).findOneBy({ nameKey: retiredKeys(name).nameKey });
  return retired?.userId ? repo(sql, User).findOneBy({ id: retired.userId }) : null;
}

function lockName(sql: Sql, name: string): Promise<unknown> {
  return lock(sql, 'name', crc32(skeletonKey(name)) | 0);
}

/** The name if it is free, and otherwise the name with a number. It stays free until the transaction ends. */
export async function findFreeName(sql: Sql, wanted: string): Promise<string> {
  // The numbers grow with each try, so that a popular name cannot run out of them.
  for (let name = wanted, limit = 10_000; ; name = numbered(wanted, randomInt(1000, limit)), limit *= 2) {
    await lockName(sql, name);
    if (!(await findNameClash(sql, name))) return name;
  }
}

/** Gives the columns for a free name, and locks it and its look-alikes until the transaction ends. */
export async function claimName(sql: Sql, name: string, ownerId?: number): Promise<Naming> {
  await lockName(sql, name);
  const clash = await findNameClash(sql, name, ownerId);
  if (clash) throw clash;
  return { name, nameKey: nameKey(name), searchKey: searchKey(name), skeleton: skeletonKey(name) };
}
