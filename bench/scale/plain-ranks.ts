// Ranks by RANK() over the whole table, from the plain columns: the yardstick for speed and for truth.
import assert from 'node:assert/strict';
import { sql } from '../../test/support/postgres';

export const MIN_GAMES = 20;

const byRecord = (minGames) => `
  SELECT name, RANK() OVER (ORDER BY wins::float8 / (wins + losses) DESC, losses, wins DESC)
  FROM users WHERE wins + losses >= ${minGames}`;

const BOARDS = {
  record: byRecord(1),
  minGames: byRecord(MIN_GAMES),
  rating: 'SELECT name, RANK() OVER (ORDER BY round(rating) DESC) FROM users WHERE rating_deviation <= 110',
};

export async function plainRanks({ databaseUrl }, board, names) {
  const rows = await sql(databaseUrl, `SELECT * FROM (${BOARDS[board]}) AS ranked WHERE name = ANY($1)`, [
    names,
  ]);
  return new Map(rows.map(({ name, rank }) => [name, Number(rank)]));
}

/** Throws unless every one of the API's rankings is right. */
export async function checkRanks(site, board, rankings) {
  const names = rankings.map(({ user }) => user.name);
  const expected = await plainRanks(site, board, names);
  for (const { rank, user } of rankings) {
    const right = expected.get(user.name) ?? null;
    assert.equal(
      rank,
      right,
      `${user.name} is ranked ${rank} on the ${board} board, but RANK() says ${right}.`,
    );
  }
}
