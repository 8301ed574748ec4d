import type { Profile } from '@/lib/profile';
import { RANKING_ORDERS, rankKey } from '@/lib/ranking';
import type { Sql } from '../core/sql';

/** The statement that applies `shifts`, a query for rows of (ranking, is_bot, key, games, players). */
export function standingsUpsert(shifts: string): string {
  return `
    INSERT INTO standings (ranking, is_bot, key, games, players)
    SELECT ranking, is_bot, key, games, sum(players) FROM (${shifts}) AS shift (ranking, is_bot, key, games, players)
    WHERE key IS NOT NULL GROUP BY ranking, is_bot, key, games HAVING sum(players) <> 0 ORDER BY ranking, is_bot, key
    ON CONFLICT (ranking, is_bot, key) DO UPDATE SET players = standings.players + excluded.players`;
}

const SHIFT = {
  name: 'shift_standings',
  text: standingsUpsert(
    'SELECT * FROM json_to_recordset($1) AS given (ranking text, "isBot" boolean, key float8[], games int, players int)',
  ),
};

/** Moves users between all-time rank keys. Many games meet on the same few rows, so call it last before the commit. */
export async function shiftStandings(
  sql: Sql,
  from: readonly Profile[],
  to: readonly Profile[],
): Promise<void> {
  const shifts = (users: readonly Profile[], players: number): object[] =>
    users.flatMap((user) =>
      RANKING_ORDERS.map((ranking) => ({
        ranking,
        isBot: user.isBot,
        key: rankKey(ranking, user),
        games: ranking === 'RECORD' ? user.wins + user.losses : 0,
        players,
      })),
    );
  await sql.rows(SHIFT, [JSON.stringify([...shifts(from, -1), ...shifts(to, 1)])]);
}
