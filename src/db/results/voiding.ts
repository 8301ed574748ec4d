import type { FinishedGame } from '@/lib/game/state';
import type { Profile } from '@/lib/profile';
import type { Sql } from '../core/sql';
import { COUNTED, selectGames } from '../games/read';

/** Locks some of a user's games that count, on the site or in a club, and had ended by then. */
export async function lockCountedGames(
  sql: Sql,
  userId: number,
  endedBy: Date,
  limit: number,
): Promise<FinishedGame[]> {
  const games = await selectGames(
    sql,
    `SELECT * FROM games WHERE (host_id = $1 OR guest_id = $1) AND ended_at <= $2
       AND status = 'FINISHED' AND NOT voided AND (NOT friendly OR club_id IS NOT NULL)
     ORDER BY id LIMIT $3 FOR NO KEY UPDATE`,
    [userId, endedBy, limit],
  );
  return games.filter((game) => game.status === 'FINISHED');
}

type Streaks = Pick<Profile, 'streak' | 'bestStreak'>;

export async function recountStreaks(sql: Sql, userIds: readonly number[]): Promise<(id: number) => Streaks> {
  const seated = ['host_id', 'guest_id'].map(
    (player, seat) => `
      SELECT ${player} AS id, winner_seat IS NOT DISTINCT FROM ${seat} AS won, ended_at, position FROM games
      WHERE ${player} = ANY($1) AND ${COUNTED}`,
  );
  // Going back in time, each game that was not won begins another run.
  const rows = await sql.rows<Streaks & { id: number }>(
    `WITH played AS (
       SELECT id, won, count(*) FILTER (WHERE NOT won) OVER (PARTITION BY id ORDER BY ended_at DESC, position DESC) AS run
       FROM (${seated.join(' UNION ALL ')}) AS seated
     ), runs AS (
       SELECT id, run, count(*)::int AS length FROM played WHERE won GROUP BY id, run
     )
     SELECT id, coalesce(max(length) FILTER (WHERE run = 0), 0) AS streak, max(length) AS best_streak FROM runs GROUP BY id`,
    [userIds],
  );
  const byUser = new Map(rows.map(({ id, ...streaks }) => [id, streaks]));
  return (id) => byUser.get(id) ?? { streak: 0, bestStreak: 0 };
}
