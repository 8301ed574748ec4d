import { type FindManyOptions, In, LessThanOrEqual, MoreThan } from 'typeorm';
import { repo } from '@/db/core/repo';
import type { Sql } from '@/db/core/sql';
import {
  addToPeriods,
  type Gain,
  purgePeriods,
  readCountedZone,
  recountPeriods,
  saveCountedZone,
} from '@/db/rankings/periods';
import { relist } from '@/db/rankings/relist';
import { shiftStandings } from '@/db/rankings/standings';
import { foldTallies, tallyRevision } from '@/db/rankings/totals';
import { lockUsers } from '@/db/users/users';
import { User } from '@/entities/user';
import { type Calendar, PERIOD_KINDS, unitOf } from '@/lib/calendar';
import { SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';
import type { Result, Step } from '../results/step';

/** Few enough that their games wait only a moment for the lock. */
const USERS_AT_ONCE = 200;

/** The last period, this one, and the next, which another node's clock may have reached. */
const KEPT_OFFSETS = [-1, 0, 1];

/** What the boards need as time passes. Several nodes may do any of it at once. */
export class RankingUpkeep {
  constructor(private readonly deps: Dependencies) {
    deps.jobs.every(10 * SECOND, 'rankings', async (stopping) => {
      await foldTallies(deps.database);
      await this.unlistIdleRatings(stopping);
      await this.purgeOldPeriods();
    });
  }

  /** Before a node serves: rebuilds the periods' tables unless they were counted in its time zone. */
  async adoptTimeZone(): Promise<void> {
    const { database, calendar, log } = this.deps;
    if ((await readCountedZone(database)) === calendar.timeZone) return;
    // Cleared first, so that a rebuild that is cut short starts again in any zone.
    await saveCountedZone(database, null);
    let ids = await this.playedIdsAfter(0);
    if (ids.length > 0)
      log.info({ timeZone: calendar.timeZone }, 'Counting the tables of days, weeks and months');
    while (ids.length > 0) {
      await database.transaction((sql) => this.recount(sql, ids));
      ids = await this.playedIdsAfter(Math.max(...ids));
    }
    await saveCountedZone(database, calendar.timeZone);
  }

  /** Counts these players' records in every period afresh from their games. Needs a transaction. */
  async recount(sql: Sql, userIds: readonly number[]): Promise<void> {
    const { calendar, clock } = this.deps;
    const periods = PERIOD_KINDS.flatMap((kind) =>
      KEPT_OFFSETS.map((offset) => calendar.periodAt(kind, clock(), offset)),
    );
    await lockUsers(sql, userIds);
    await tallyRevision(sql);
    await recountPeriods(sql, userIds, periods);
  }

  async unlistIdleRatings(stopping: AbortSignal): Promise<void> {
    const { database, clock, events } = this.deps;
    while (!stopping.aborted) {
      const lapsed = { settled: true, settledUntil: LessThanOrEqual(clock()) };
      const ids = await this.someUserIds({ where: lapsed });
      if (ids.length === 0) return;
      // The condition is repeated, as some may have played since they were found.
      const unsettle = (sql: Sql): Promise<unknown> =>
        repo(sql, User).update({ id: In(ids), ...lapsed }, { settled: false, ratingKey: null });
      await database.transaction((sql) => relist(sql, ids, () => unsettle(sql)));
      for (const id of ids) events.publish({ kind: 'userChanged', payload: id });
    }
  }

  async purgeOldPeriods(): Promise<void> {
    const { database, calendar, clock } = this.deps;
    for (const kind of PERIOD_KINDS)
      await purgePeriods(database, unitOf(kind), calendar.periodAt(kind, clock(), -1).id);
  }

  private playedIdsAfter(id: number): Promise<number[]> {
    const where = ['wins', 'losses', 'draws'].map((count) => ({ id: MoreThan(id), [count]: MoreThan(0) }));
    return this.someUserIds({ where, order: { id: 'ASC' } });
  }

  private async someUserIds(options: FindManyOptions<User>): Promise<number[]> {
    const users = await repo(this.deps.database, User).find({
      ...options,
      select: { id: true },
      take: USERS_AT_ONCE,
    });
    return users.map(({ id }) => id);
  }
}

/** The tables of days, weeks and months. */
export function periods(calendar: Calendar, upkeep: RankingUpkeep): Step {
  const gainsOf = ({ game: { endedAt, winnerSeat }, players }: Result): Gain[] =>
    calendar.idsAt(endedAt).flatMap((period) =>
      players.map(({ id }, seat) => ({
        userId: id,
        period,
        wins: Number(winnerSeat === seat),
        losses: Number(winnerSeat === 1 - seat),
        draws: Number(winnerSeat === null),
      })),
    );
  return {
    open: (sql) => ({ save: ({ results }) => addToPeriods(sql, results.flatMap(gainsOf)) }),
    recount(sql, { after }) {
      const ids = after.map(({ id }) => id);
      return upkeep.recount(sql, ids);
    },
  };
}

/** The all-time tables. */
export const ranks: Step = {
  open: (sql) => ({ save: ({ before, after }) => shiftStandings(sql, before, after) }),
  recount: (sql, { before, after }) => shiftStandings(sql, before, after),
};
