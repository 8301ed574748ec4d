import { groupBy, randomInt } from 'es-toolkit';
import { LAST_TEXT } from '@/db/core/keyset';
import type { Sql } from '@/db/core/sql';
import { findRatingHistories, type RatingPoint } from '@/db/results/rating-history';
import { type HeadToHead, headToHeads } from '@/db/results/rivalries';
import { findNameClash } from '@/db/users/names';
import { findUserById, findUserByName, findUsers, listUsersByName } from '@/db/users/users';
import { housePlayerNamed } from '@/lib/house/named';
import { NAME_LENGTH } from '@/lib/limits';
import { parseName } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import { deviationAt } from '@/lib/rating';
import { Refusal } from '@/lib/refusal';
import type { Dependencies } from '../dependencies';
import { type Page, pageOf, type PageRequest, textKey } from '../paging';

export type { HeadToHead, RatingPoint };

async function requireUser(sql: Sql, name: string): Promise<Profile> {
  const house = housePlayerNamed(name);
  return house ? (await findUsers(sql, [house.id]))(house.id) : requireAccountHolder(sql, name);
}

export async function requireOpponent(sql: Sql, name: string): Promise<Profile> {
  const user = await requireUser(sql, name);
  if (user.suspended) throw new Refusal('OPPONENT_SUSPENDED');
  return user;
}

export async function requireAccountHolder(sql: Sql, name: string): Promise<Profile> {
  if (housePlayerNamed(name)) throw new Refusal('HOUSE_PLAYER');
  const user = await findUserByName(sql, name);
  if (!user) throw new Refusal('NO_SUCH_USER');
  return user;
}

/** What anyone may look up about users. */
export class Directory {
  constructor(private readonly deps: Dependencies) {}

  byName(name: string): Promise<Profile> {
    return requireUser(this.deps.database, name);
  }

  /** Finds a deleted account too. */
  async byId(typedId: string): Promise<Profile> {
    const id = typedId.trim();
    const user = /^-?\d{1,9}$/.test(id) && (await findUserById(this.deps.database, Number(id)));
    if (!user) throw new Refusal('NO_SUCH_USER_ID');
    return user;
  }

  /** The name with a number after it. It is free now, but not held. */
  async freeNameLike(typed: string): Promise<string> {
    const stem = parseName(typed);
    for (let below = 10; ; below *= 10) {
      const suffix = ` ${randomInt(2, below)}`;
      const name =
        [...stem.normalize('NFC')]
          .slice(0, NAME_LENGTH.max - suffix.length)
          .join('')
          .trimEnd() + suffix;
      if (!(await findNameClash(this.deps.database, name))) return name;
    }
  }

  deviationOf(user: Profile): number {
    return deviationAt(user, this.deps.clock());
  }

  everyone(request: PageRequest): Promise<Page<Profile>> {
    return pageOf(request, {
      name: 'users',
      key: textKey,
      start: '',
      end: LAST_TEXT,
      fetch: (slice) => listUsersByName(this.deps.database, slice),
      keyOf: ({ nameKey }) => nameKey ?? '',
      present: (user) => user,
    });
  }

  async ratingHistories(userIds: readonly number[]): Promise<RatingPoint[][]> {
    const byUser = groupBy(await findRatingHistories(this.deps.database, userIds), ({ userId }) => userId);
    return userIds.map((id) => byUser[id] ?? []);
  }

  headToHeads(userId: number, otherIds: readonly number[]): Promise<HeadToHead[]> {
    return headToHeads(this.deps.database, userId, otherIds);
  }
}
