import { z } from 'zod';
import { type ClubSummary, listClubs } from '@/db/clubs/clubs';
import type { AgeKey } from '@/db/core/keyset';
import type { OutboxEntry } from '@/db/mail/outbox';
import { listActions, type OperatorAction } from '@/db/operator/log';
import {
  countSignUpsSince,
  type Farming,
  findFarming,
  findLatestUsers,
  findStuckMail,
  findUnfinishedCodes,
  findUsersByPrefix,
  type UserSlice,
} from '@/db/operator/overview';
import { type Policy, readPolicy } from '@/db/operator/policy';
import { countOnline } from '@/db/users/presence';
import { findUsers } from '@/db/users/users';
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

export { LIST_LENGTH } from '@/db/operator/overview';

type WithUser<Row> = Row & { user: Profile };

const LAST_ID = 2 ** 31 - 1;

interface UsersRequest {
  first: number;
  after?: string | null;
}

function sliceOf({ first, after }: UsersRequest): UserSlice {
  if (after && !/^\s*\d{1,9}\s*$/.test(after)) throw new Refusal('BAD_CURSOR');
  return { take: requireWithin('first', first, PAGE_SIZE), afterId: after ? Number(after) : null };
}

/** What the operator can look at. */
export class Overview {
  constructor(
    private readonly deps: Dependencies,
    private readonly tournamentLookup: TournamentLookup,
  ) {}

  get enabled(): boolean {
    return this.deps.adminEnabled;
  }

  policy(): Promise<Policy> {
    return readPolicy(this.deps.database);
  }

  playersOnline(): Promise<number> {
    return countOnline(this.deps.database, this.deps.clock());
  }

  signUpsInADay(): Promise<number> {
    return countSignUpsSince(this.deps.database, before(this.deps.clock(), DAY));
  }

  /** The newest, without a prefix. */
  users(prefix: string, request: UsersRequest): Promise<Profile[]> {
    const key = searchKey(prefix);
    const { database } = this.deps;
    return key
      ? findUsersByPrefix(database, key, sliceOf(request))
      : findLatestUsers(database, {}, sliceOf(request));
  }

  suspendedUsers(request: UsersRequest): Promise<Profile[]> {
    return findLatestUsers(this.deps.database, { suspended: true }, sliceOf(request));
  }

  async stuckMail(): Promise<WithUser<OutboxEntry>[]> {
    return this.withUsers(await findStuckMail(this.deps.database));
  }

  async farming(): Promise<WithUser<Farming>[]> {
    const found = await this.withUsers(await findFarming(this.deps.database));
    return found.filter(({ user }) => !user.deletedAt);
  }

  async tournaments(): Promise<TournamentView[]> {
    const codes = await findUnfinishedCodes(this.deps.database);
    return Promise.all(codes.map((code) => this.tournamentLookup.known(null, code)));
  }

  async clubs(request: PageRequest): Promise<Page<ClubSummary & { owners: Profile[] }>> {
    const { database } = this.deps;
    const { nodes, pageInfo } = await pageOf<ClubSummary, AgeKey, ClubSummary>(request, {
      ...newestFirst('clubs'),
      fetch: (slice) => listClubs(database, slice),
      keyOf: ({ createdAt, id }) => [createdAt.getTime(), id],
      present: (club) => club,
    });
    const userOf = await findUsers(
      database,
      nodes.flatMap(({ ownerIds }) => ownerIds),
    );
    return { nodes: nodes.map((club) => ({ ...club, owners: club.ownerIds.map(userOf) })), pageInfo };
  }

  log(request: PageRequest): Promise<Page<OperatorAction>> {
    return pageOf(request, {
      name: 'log',
      key: z.int().min(0).max(LAST_ID),
      start: LAST_ID,
      end: 0,
      fetch: (slice) => listActions(this.deps.database, slice),
      keyOf: ({ id }) => id,
      present: (action) => action,
    });
  }

  private async withUsers<Row extends { userId: number }>(rows: Row[]): Promise<WithUser<Row>[]> {
    const userOf = await findUsers(
      this.deps.database,
      rows.map(({ userId }) => userId),
    );
    return rows.map((row) => ({ ...row, user: userOf(row.userId) }));
  }
}
