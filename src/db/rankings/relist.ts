import type { Sql } from '@/db/core/sql';
import { relabelPeriods } from '@/db/rankings/periods';
import { shiftStandings } from '@/db/rankings/standings';
import { tallyRevision } from '@/db/rankings/totals';
import { findUsers, lockUsers, type Profiles } from '@/db/users/users';

/** Makes a change to users, other than by a game, and moves them on every board to match. Needs a transaction. */
export async function relist<T>(
  sql: Sql,
  userIds: readonly number[],
  change: (before: Profiles) => Promise<T>,
): Promise<T> {
  const before = await lockUsers(sql, userIds);
  const changed = await change(before);
  const after = await findUsers(sql, userIds);
  await tallyRevision(sql);
  await relabelPeriods(sql, userIds);
  await shiftStandings(sql, userIds.map(before), userIds.map(after));
  return changed;
}
