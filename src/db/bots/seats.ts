import type { BotSeat } from '@/entities/bots';
import type { Sql } from '../core/sql';

type TakenSeat = Pick<BotSeat, 'version' | 'source' | 'seed'> & { stalls: number };

/** The first to ask fixes the version and seed for the whole game. Nothing for a bot that is deleted or suspended. */
export async function takeSeat(
  sql: Sql,
  gameId: string,
  botId: number,
  seed: string,
): Promise<TakenSeat | undefined> {
  const read = async (): Promise<TakenSeat | undefined> =>
    (
      await sql.rows<TakenSeat>(
        `SELECT seat.version, seat.source, seat.seed, stalls
         FROM bot_seats AS seat JOIN hosted_bots ON user_id = bot_id
         WHERE game_id = $1 AND bot_id = $2
           AND NOT EXISTS (SELECT FROM users WHERE id IN (user_id, author_id) AND suspended)`,
        [gameId, botId],
      )
    )[0];
  const taken = await read();
  if (taken) return taken;
  await sql.rows(
    `INSERT INTO bot_seats SELECT $1, user_id, version, source, $3 FROM hosted_bots WHERE user_id = $2 FOR KEY SHARE
     ON CONFLICT DO NOTHING`,
    [gameId, botId, seed],
  );
  return read();
}

export async function deleteSeatsOfEndedGames(sql: Sql): Promise<void> {
  await sql.rows('DELETE FROM bot_seats WHERE (SELECT ended_at FROM games WHERE id = game_id) IS NOT NULL');
}
