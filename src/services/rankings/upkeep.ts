import type { Sql } from '@/db/core/sql';
import { purgePeriods, readCountedZone, recountPeriods, saveCountedZone } from '@/db/rankings/periods';
import { relist } from '@/db/rankings/relist';
import { foldTallies, tallyRevision } from '@/db/rankings/totals';
import { findLapsedIds, listPlayedIds, lockUsers, unsettleUsers } from '@/db/users/users';
import { PERIOD_KINDS, unitOf } from '@/lib/calendar';
import { SECOND } from '@/lib/time';
import type { Dependencies } from '../dependencies';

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
    let ids = await listPlayedIds(database, 0, USERS_AT_ONCE);
    if (ids.length > 0)
      log.info({ timeZone: calendar.timeZone }, 'Counting the tables of days, weeks and months');
    while (ids.length > 0) {
      await database.transaction((sql) => this.recount(sql, ids));
      ids = await listPlayedIds(database, Math.max(...ids), USERS_AT_ONCE);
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
      const now = clock();
      const ids = await findLapsedIds(database, now, USERS_AT_ONCE);
      if (ids.length === 0) return;
      await database.transaction((sql) => relist(sql, ids, () => unsettleUsers(sql, ids, now)));
      for (const id of ids) events.publish({ kind: 'userChanged', payload: id });
    }
  }

  async purgeOldPeriods(): Promise<void> {
    const { database, calendar, clock } = this.deps;
    for (const kind of PERIOD_KINDS)
      await purgePeriods(database, unitOf(kind), calendar.periodAt(kind, clock(), -1).id);
  }
}
