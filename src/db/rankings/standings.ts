import type { Profile } from '@/lib/profile';
import { RANKING_ORDERS, rankKey } from '@/lib/ranking';
import type { Sql } from '../core/sql';

const SHIFT = {
  name: 'shift_standings',
  text: `
    INSERT INTO standings (ranking, key, games, players)
    SELECT ranking, key, games, sum(players)
    FROM json_to_recordset($1) AS shift (ranking text, key float8[], games int, players int)
    WHERE key IS NOT NULL GROUP BY ranking, key, games HAVING sum(players) <> 0 ORDER BY ranking, key
    ON CONFLICT (ranking, key) DO UPDATE SET players = standings.players + excluded.players`,
};

/** Moves users between rank keys. Many games meet on the same few rows, so call it last before the commit. */
export async function shiftStandings(
  sql: Sql,
  from: readonly Profile[],
  to: readonly Profile[],
): Promise<void> {
  const shifts = (users: readonly Profile[], players: number): object[] =>
    users.flatMap((user) =>
      RANKING_ORDERS.map((ranking) => ({
        ranking,
        key: rankKey(ranking, user),
        games: ranking === 'RECORD' ? user.wins + user.losses : 0,
        players,
      })),
    );
  await sql.rows(SHIFT, [JSON.stringify([...shifts(from, -1), ...shifts(to, 1)])]);
}
