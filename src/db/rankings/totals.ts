import type { Sql } from '../core/sql';

export interface Tallies {
  users: number;
  gamesPlaying: number;
  gamesFinished: number;
  /** Changes to the rankings other than by a game's end. */
  revisions: number;
}

const SUMS = ['users', 'games_playing', 'games_finished', 'revisions']
  .map((column) => `coalesce(sum(${column}), 0)::int AS ${column}`)
  .join();

export async function readTallies(sql: Sql): Promise<Tallies> {
  const [tallies] = await sql.rows<Tallies>(`SELECT ${SUMS} FROM tallies`);
  return tallies as Tallies;
}

export async function tallyRevision(sql: Sql): Promise<void> {
  await sql.rows('INSERT INTO tallies (revisions) VALUES (1)');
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
