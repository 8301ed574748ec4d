import { Between, In, IsNull, LessThan, MoreThan, Not } from 'typeorm';
import { z } from 'zod';
import { type ClubSummary, listClubs } from '@/db/clubs/clubs';
import { type AgeKey, LAST_TEXT } from '@/db/core/keyset';
import { repo } from '@/db/core/repo';
import { countSignUpsSince, type Farming, findFarming, LIST_LENGTH } from '@/db/operator/overview';
import { type Policy, readPolicy } from '@/db/operator/policy';
import { countOnline } from '@/db/users/presence';
import { findUsers } from '@/db/users/users';
import { OutboxEntry } from '@/entities/accounts';
import { OperatorAction } from '@/entities/operator';
import { Tournament } from '@/entities/tournaments';
import { User } from '@/entities/user';
import { PAGE_SIZE } from '@/lib/limits';
import { searchKey } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import { Refusal } from '@/lib/refusal';
import { before, DAY } from '@/lib/time';
import { requireWithin } from '@/lib/within';
import type { Dependencies } from '../dependencies';
import { newestFirst, type Page, pageOf, type PageRequest } from '../paging';
import type { TournamentLookup } from '../tournaments/lookup';
import type { TournamentView } from '../tournaments/views';

export { LIST_LENGTH };

type WithUser<Row> = Row & { user: Profile };

const LAST_ID = 2 ** 31 - 1;

interface UsersRequest {
  first: number;
  after?: string | null;
}

function sliceOf({ first, after }: UsersRequest): { take: number; afterId: number } {
  if (after && !/^\s*\d{1,9}\s*$/.test(after)) throw new Refusal('BAD_CURSOR');
  return { take: requireWithin('first', first, PAGE_SIZE), afterId: Number(after ?? 0) };
}

/** What the operator can look at. */
export class Overview {
  constructor(
    private readonly deps: Dependencies,
    private readonly tournamentLookup: TournamentLookup,
  ) {}

  policy(): Promise<Policy> {
    return readPolicy(this.deps.database);
  }

  playersOnline(): Promise<number> {
    return countOnline(this.deps.database, this.deps.clock());
  }

  signUpsInADay(): Promise<number> {
    return countSignUpsSince(this.deps.database, before(this.deps.clock(), DAY));
  }

  /** The newest, without a prefix. It finds the suspended and the unlisted too, whom the public search leaves out. */
  users(prefix: string, request: UsersRequest): Promise<Profile[]> {
    const key = searchKey(prefix);
    if (!key) return this.newestUsers(request);
    const { take, afterId } = sliceOf(request);
    const later = '(search_key, name_key) > (SELECT search_key, name_key FROM users WHERE id = :afterId)';
    return this.deps.database.orm((manager) =>
      manager
        .createQueryBuilder(User, 'user')
        .where({ isBot: In([false, true]), searchKey: Between(key, key + LAST_TEXT) })
        .andWhere(afterId ? later : 'true', { afterId })
        .orderBy({ search_key: 'ASC', name_key: 'ASC' })
        .limit(take)
        .getMany(),
    );
  }

  newestUsers(request: UsersRequest, only?: { suspended: true }): Promise<Profile[]> {
    const { take, afterId } = sliceOf(request);
    const where = {
      kind: 'ACCOUNT',
      deletedAt: IsNull(),
      id: LessThan(afterId || LAST_ID),
      ...only,
    } as const;
    return repo(this.deps.database, User).find({ where, order: { id: 'DESC' }, take });
  }

  async stuckMail(): Promise<WithUser<OutboxEntry>[]> {
    const stuck = await repo(this.deps.database, OutboxEntry).find({
      where: { lastReply: Not(IsNull()) },
      order: { queuedAt: 'ASC' },
      take: LIST_LENGTH,
    });
    return this.withUsers(stuck);
  }

  async farming(): Promise<WithUser<Farming>[]> {
    const found = await this.withUsers(await findFarming(this.deps.database));
    return found.filter(({ user }) => !user.deletedAt);
  }

  async tournaments(): Promise<TournamentView[]> {
    const unfinished = await repo(this.deps.database, Tournament).find({
      where: { status: In(['OPEN', 'RUNNING']) },
      order: { createdAt: 'DESC' },
      take: LIST_LENGTH,
    });
    return Promise.all(unfinished.map(({ code }) => this.tournamentLookup.known(null, code)));
  }

  async clubs(request: PageRequest): Promise<Page<ClubSummary & { owners: Profile[] }>> {
    const { database } = this.deps;
    const { nodes, pageInfo } = await pageOf<ClubSummary, AgeKey, ClubSummary>(request, {
      ...newestFirst('clubs'),
      fetch: (slice) => listClubs(database, slice),
      keyOf: ({ createdAt, id }) => [createdAt.getTime(), id],
      present: (club) => club,
    });
    const ids = nodes.flatMap(({ ownerIds }) => ownerIds);
    const userOf = await findUsers(database, ids);
    return { nodes: nodes.map((club) => ({ ...club, owners: club.ownerIds.map(userOf) })), pageInfo };
  }

  log(request: PageRequest): Promise<Page<OperatorAction>> {
    return pageOf<OperatorAction, number, OperatorAction>(request, {
      name: 'log',
      key: z.int().min(0).max(LAST_ID),
      start: LAST_ID,
      end: 0,
      fetch: ({ from, backwards, limit }) =>
        repo(this.deps.database, OperatorAction).find({
          where: { id: backwards ? MoreThan(from) : LessThan(from) },
          order: { id: backwards ? 'ASC' : 'DESC' },
          take: limit,
        }),
      keyOf: ({ id }) => id,
      present: (action) => action,
    });
  }

  private async withUsers<Row extends { userId: number }>(rows: Row[]): Promise<WithUser<Row>[]> {
    const ids = rows.map(({ userId }) => userId);
    const userOf = await findUsers(this.deps.database, ids);
    return rows.map((row) => ({ ...row, user: userOf(row.userId) }));
  }
}
