import type { GameState } from '@/lib/game/state';
import type { Sql } from '../core/sql';
import { selectGames } from './read';

/** A game and those of which it was the rematch, oldest first, as far back as it takes to have so many rounds. */
export function findChain(sql: Sql, lastId: string, rounds: number): Promise<GameState[]> {
  // A game without a round counts for one, so that the walk is bounded.
  return selectGames(
    sql,
    `WITH RECURSIVE chain (id, later_rounds) AS (
       SELECT $1::text COLLATE "C", 0
       UNION ALL
       SELECT rematch_of COLLATE "C", later_rounds + greatest(1, least(length(moves[1]), length(moves[2])))
       FROM chain JOIN games USING (id) WHERE rematch_of IS NOT NULL AND later_rounds < $2
     )
     SELECT games.* FROM chain JOIN games USING (id) ORDER BY position`,
    [lastId, rounds],
  );
}

/** The house has the guest's seat in every game against anyone else. */
export async function findBeatenAmong(
  sql: Sql,
  userId: number,
  houseIds: readonly number[],
): Promise<number[]> {
  const beaten = await sql.rows<{ id: number }>(
    `SELECT id FROM unnest($2::int[]) AS house (id)
     WHERE EXISTS (SELECT FROM games WHERE host_id = $1 AND guest_id = house.id AND server_seats[2] AND winner_seat = 0)
       OR EXISTS (SELECT FROM accounts WHERE user_id = $1 AND house.id = ANY (house_wins))
     ORDER BY id DESC`,
    [userId, houseIds],
  );
  return beaten.map(({ id }) => id);
}

export async function addHouseWins(sql: Sql, userId: number, houseIds: readonly number[]): Promise<void> {
  await sql.rows(
    'UPDATE accounts SET house_wins = ARRAY(SELECT DISTINCT unnest(house_wins || $2::int[])) WHERE user_id = $1',
    [userId, houseIds],
  );
}
