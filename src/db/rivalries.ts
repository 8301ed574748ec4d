import type { Pair } from '@/lib/seats';
import type { Sql } from './sql';

export interface HeadToHead {
  wins: number;
  losses: number;
  draws: number;
}

const COUNT_GAME = {
  name: 'count_rivalry',
  text: `
    INSERT INTO rivalries AS old VALUES ($1, $2, $3, $4, $5, $6, 1)
    ON CONFLICT (low_id, high_id) DO UPDATE SET
      low_wins = old.low_wins + $3, high_wins = old.high_wins + $4, draws = old.draws + $5, last_day = $6,
      games_that_day = CASE WHEN old.last_day = $6 THEN old.games_that_day + 1 ELSE 1 END
    RETURNING games_that_day`,
};

/** Adds a result between two users, and gives how many games they have finished that UTC day. */
export async function countRivalry(
  sql: Sql,
  ids: Pair<number>,
  winnerId: number | null,
  at: Date,
): Promise<number> {
  const [low, high] = [Math.min(...ids), Math.max(...ids)];
  const outcomes = [low, high, null].map((id) => Number(id === winnerId));
  const [row] = await sql.rows<{ gamesThatDay: number }>(COUNT_GAME, [
    low,
    high,
    ...outcomes,
    at.toISOString().slice(0, 10),
  ]);
  return row?.gamesThatDay ?? 1;
}

/** A user's record against each of the others, in their order. */
export function headToHeads(sql: Sql, userId: number, otherIds: readonly number[]): Promise<HeadToHead[]> {
  return sql.rows(
    `SELECT coalesce(CASE WHEN low_id = $1 THEN low_wins ELSE high_wins END, 0) AS wins,
            coalesce(CASE WHEN low_id = $1 THEN high_wins ELSE low_wins END, 0) AS losses,
            coalesce(draws, 0) AS draws
     FROM unnest($2::int[]) WITH ORDINALITY AS other (id, place)
     LEFT JOIN rivalries ON low_id = least($1, id) AND high_id = greatest($1, id)
     ORDER BY place`,
    [userId, otherIds],
  );
}
