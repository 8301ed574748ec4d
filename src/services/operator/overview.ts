import type { OutboxEntry } from '@/db/mail/outbox';
import {
  countSignUpsSince,
  type Farming,
  findFarming,
  findLatestUsers,
  findStuckMail,
  findUnfinishedCodes,
  findUsersByPrefix,
} from '@/db/operator/overview';
import { countOnline } from '@/db/users/presence';
import { findUsers } from '@/db/users/users';
import { searchKey } from '@/lib/names';
import type { Profile } from '@/lib/profile';
import { before, DAY } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { TournamentLookup } from '../tournaments/lookup';
import type { TournamentView } from '../tournaments/views';

export { LIST_LENGTH } from '@/db/operator/overview';

type WithUser<Row> = Row & { user: Profile };

/** What the operator can look at. */
export class Overview {
  constructor(
    private readonly deps: Dependencies,
    private readonly tournamentLookup: TournamentLookup,
  ) {}

  get enabled(): boolean {
    return this.deps.adminEnabled;
  }

  playersOnline(): Promise<number> {
    return countOnline(this.deps.database, this.deps.clock());
  }

  signUpsInADay(): Promise<number> {
    return countSignUpsSince(this.deps.database, before(this.deps.clock(), DAY));
  }

  /** The newest, without a prefix. */
  users(prefix: string): Promise<Profile[]> {
    const key = searchKey(prefix);
    return key ? findUsersByPrefix(this.deps.database, key) : findLatestUsers(this.deps.database, {});
  }

  suspendedUsers(): Promise<Profile[]> {
    return findLatestUsers(this.deps.database, { suspended: true });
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

  private async withUsers<Row extends { userId: number }>(rows: Row[]): Promise<WithUser<Row>[]> {
    const userOf = await findUsers(
      this.deps.database,
      rows.map(({ userId }) => userId),
    );
    return rows.map((row) => ({ ...row, user: userOf(row.userId) }));
  }
}
