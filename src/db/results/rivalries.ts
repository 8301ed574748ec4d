import { In } from 'typeorm';
import { Rivalry } from '@/entities/results';
import type { GameRecord } from '@/lib/ranking';
import type { Pair } from '@/lib/seats';
import { repo } from '../core/repo';
import type { Sql } from '../core/sql';

function ordered(ids: Pair<number>): Pair<number> {
  return [Math.min(...ids), Math.max(...ids)];
}

/** The records between some pairs of users, who must be locked from `read` until `save`. */
export class Rivalries {
  private constructor(private readonly byPair: Map<string, Rivalry>) {}

  static async read(sql: Sql, pairs: readonly Pair<number>[]): Promise<Rivalries> {
    const sorted = pairs.map(ordered);
    const stored = await sql.rows<Rivalry>(
      `SELECT low_id, high_id, low_wins, high_wins, draws, to_char(last_day, 'YYYY-MM-DD') AS last_day, games_that_day
       FROM unnest($1::int[], $2::int[]) AS pair (low_id, high_id) JOIN rivalries USING (low_id, high_id)`,
      [sorted.map(([low]) => low), sorted.map(([, high]) => high)],
    );
    return new Rivalries(
      new Map(stored.map((rivalry) => [String([rivalry.lowId, rivalry.highId]), rivalry])),
    );
  }

  /** Adds a result, and gives how many games the two have now finished that UTC day. */
  count(ids: Pair<number>, winnerId: number | null, at: Date): number {
    const [lowId, highId] = ordered(ids);
    const key = String([lowId, highId]);
    const lastDay = at.toISOString().slice(0, 10);
    const old = this.byPair.get(key);
    const gamesThatDay = old?.lastDay === lastDay ? old.gamesThatDay + 1 : 1;
    this.byPair.set(key, {
      lowId,
      highId,
      lowWins: (old?.lowWins ?? 0) + Number(winnerId === lowId),
      highWins: (old?.highWins ?? 0) + Number(winnerId === highId),
      draws: (old?.draws ?? 0) + Number(winnerId === null),
      lastDay,
      gamesThatDay,
    });
    return gamesThatDay;
  }

  /** Removes a voided result. The day's count stays, or the two could play more rated games that day. */
  takeBack(ids: Pair<number>, winnerId: number | null): void {
    const rivalry = this.byPair.get(String(ordered(ids))) as Rivalry;
    rivalry[winnerId === null ? 'draws' : winnerId === rivalry.lowId ? 'lowWins' : 'highWins'] -= 1;
  }

  async save(sql: Sql): Promise<void> {
    await sql.rows(SAVE, [JSON.stringify([...this.byPair.values()])]);
  }
}

const SAVE = {
  name: 'save_rivalries',
  text: `
    INSERT INTO rivalries SELECT * FROM json_to_recordset($1) AS next (
      "lowId" int, "highId" int, "lowWins" int, "highWins" int, draws int, "lastDay" date, "gamesThatDay" int)
    ON CONFLICT (low_id, high_id) DO UPDATE SET (low_wins, high_wins, draws, last_day, games_that_day) =
      (excluded.low_wins, excluded.high_wins, excluded.draws, excluded.last_day, excluded.games_that_day)`,
};

/** A user's record against each of the others, in their order. */
export async function headToHeads(
  sql: Sql,
  userId: number,
  otherIds: readonly number[],
): Promise<GameRecord[]> {
  const rivalries = await repo(sql, Rivalry).findBy([
    { lowId: userId, highId: In(otherIds) },
    { lowId: In(otherIds), highId: userId },
  ]);
  const records = new Map(
    rivalries.map(({ lowId, highId, lowWins, highWins, draws }) =>
      lowId === userId
        ? [highId, { wins: lowWins, losses: highWins, draws }]
        : [lowId, { wins: highWins, losses: lowWins, draws }],
    ),
  );
  return otherIds.map((id) => records.get(id) ?? { wins: 0, losses: 0, draws: 0 });
}
