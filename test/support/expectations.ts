import { expect } from 'vitest';

export async function expectRefusal(call, code, message = /\w/) {
  await expect(call).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
}

/** Waits until `read` gives something truthy, and gives it. */
export async function eventually(read) {
  let value;
  await expect.poll(async () => (value = await read())).toBeTruthy();
  return value;
}

/** Every stored total against a count made afresh from the games. */
export async function expectTotalsToMatchGames(sql) {
  const miscounted = await sql(`
    SELECT name FROM users, LATERAL (
      SELECT count(*) FILTER (WHERE winner_seat = (guest_id = users.id)::int) AS won,
             count(*) FILTER (WHERE winner_seat = (host_id = users.id)::int) AS lost,
             count(*) FILTER (WHERE winner_seat IS NULL) AS drawn
      FROM games WHERE status = 'FINISHED' AND NOT friendly AND NOT voided AND users.id IN (host_id, guest_id)
    ) AS recount WHERE (wins, losses, draws) <> (won, lost, drawn)`);
  const misranked = await sql(`
    SELECT key FROM (
      SELECT ranking, is_bot, key, players FROM standings
      UNION ALL SELECT 'RECORD', is_bot, record_key, -1 FROM users WHERE record_key IS NOT NULL
      UNION ALL SELECT 'RATING', is_bot, rating_key, -1 FROM users WHERE rating_key IS NOT NULL
      UNION ALL SELECT period, is_bot, record_key, -1 FROM period_records WHERE record_key IS NOT NULL
    ) AS both_sides GROUP BY ranking, is_bot, key HAVING sum(players) <> 0`);
  const mistallied = await sql(`
    SELECT sum(users), sum(games_playing), sum(games_finished) FROM tallies
    EXCEPT SELECT (SELECT count(*) FROM users WHERE deleted_at IS NULL AND id > 0),
      count(*) FILTER (WHERE status = 'ACTIVE'), count(*) FILTER (WHERE status = 'FINISHED') FROM games`);
  expect({ miscounted, misranked, mistallied }).toEqual({ miscounted: [], misranked: [], mistallied: [] });
}
