import { groupBy, identity, randomInt } from 'es-toolkit';
import { LessThan, MoreThan } from 'typeorm';
import { LAST_TEXT } from '@/db/core/keyset';
import { repo } from '@/db/core/repo';
import type { Sql } from '@/db/core/sql';
import { findRatingHistories, type RatingPoint } from '@/db/results/rating-history';
import { headToHeads } from '@/db/results/rivalries';
import { findNameClash } from '@/db/users/names';
import { findUser, findUserByName, findUsers } from '@/db/users/users';
import { User } from '@/entities/user';
import { housePlayerNamed } from '@/lib/house/named';
import { numbered, parseName } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import type { GameRecord } from '@/lib/ranking';
import { deviationAt } from '@/lib/rating';
import { Refusal } from '@/lib/refusal';
import { SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { Feed } from '../live/feed';
import { LiveQuery, topicsOf } from '../live/live-query';
import { type Page, pageOf, type PageRequest, textKey } from '../paging';

export type { RatingPoint };

async function requireUser(sql: Sql, name: string): Promise<Profile> {
  const house = housePlayerNamed(name);
  return house ? await findUser(sql, house.id) : requireAccountHolder(sql, name);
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
  private readonly live: LiveQuery<number, Profile>;

  constructor(private readonly deps: Dependencies) {
    this.live = new LiveQuery<number, Profile>(deps, {
      name: 'users',
      everyMs: 10 * SECOND,
      async read(subscribers) {
        const userOf = await findUsers(deps.database, topicsOf(subscribers));
        return (id) => [userOf(id)];
      },
    });
    deps.events.on('userChanged', (id) => this.live.wake(id));
  }

  byName(name: string): Promise<Profile> {
    return requireUser(this.deps.database, name);
  }

  /** Finds a deleted account too. */
  async byId(typedId: string): Promise<Profile> {
    const id = typedId.trim();
    const user =
      /^-?\d{1,9}$/.test(id) && (await repo(this.deps.database, User).findOneBy({ id: Number(id) }));
    if (!user) throw new Refusal('NO_SUCH_USER_ID');
    return user;
  }

  /** What the operator does arrives at once, and results on the timer. */
  async watch(typedId: string): Promise<Feed<Profile>> {
    return this.live.subscribe((await this.byId(typedId)).id, identity);
  }

  /** The name with a number after it. It is free now, but not held. */
  async freeNameLike(typed: string): Promise<string> {
    const stem = parseName(typed);
    for (let below = 10; ; below *= 10) {
      const name = numbered(stem, randomInt(2, below));
      if (!(await findNameClash(this.deps.database, name))) return name;
    }
  }

  deviationOf(user: Profile): number {
    return deviationAt(user, this.deps.clock());
  }

  everyone(request: PageRequest): Promise<Page<Profile>> {
    return pageOf<User, string, Profile>(request, {
      name: 'users',
      key: textKey,
      start: '',
      end: LAST_TEXT,
      fetch: ({ from, backwards, limit }) =>
        repo(this.deps.database, User).find({
          where: { nameKey: backwards ? LessThan(from) : MoreThan(from), listed: true, suspended: false },
          order: { nameKey: backwards ? 'DESC' : 'ASC' },
          take: limit,
        }),
      keyOf: ({ nameKey }) => nameKey ?? '',
      present: (user) => user,
    });
  }

  async ratingHistories(userIds: readonly number[]): Promise<RatingPoint[][]> {
    const byUser = groupBy(await findRatingHistories(this.deps.database, userIds), ({ userId }) => userId);
    return userIds.map((id) => byUser[id] ?? []);
  }

  headToHeads(userId: number, otherIds: readonly number[]): Promise<GameRecord[]> {
    return headToHeads(this.deps.database, userId, otherIds);
  }
}
