import type { Sql } from '../core/sql';

export interface Totals {
  users: number;
  gamesPlaying: number;
  gamesFinished: number;
}

const SUMS = ['users', 'games_playing', 'games_finished']
  .map((column) => `coalesce(sum(${column}), 0)::int AS ${column}`)
  .join();

export async function readTotals(sql: Sql): Promise<Totals> {
  const [totals] = await sql.rows<Totals>(`SELECT ${SUMS} FROM tallies`);
  return totals as Totals;
}

/** Replaces the rows that triggers have appended with their sum. */
export async function foldTallies(sql: Sql): Promise<void> {
  await sql.rows(
    `WITH folded AS (
       DELETE FROM tallies WHERE ctid = ANY(ARRAY(SELECT ctid FROM tallies LIMIT 100000 FOR UPDATE SKIP LOCKED))
       AND (SELECT count(*) FROM (SELECT FROM tallies LIMIT 2) AS some_rows) > 1
       RETURNING *
     )
     INSERT INTO tallies SELECT ${SUMS} FROM folded HAVING count(*) > 0`,
  );
}
