import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../support/client';
import { playEveryGame } from '../support/entrants';
import { expectTotalsToMatchGames } from '../support/expectations';
import { sql } from '../support/postgres';
import { startRedis } from '../support/redis';
import { ServerProcess } from '../support/server-process';
import { freshStorage } from '../support/site';
import { Cup } from '../support/tournaments';

const PATIENTLY = { timeout: 110_000, interval: 250 };

test('a knockout and an arena go on across two nodes and kill -9 of both, with each match played and counted once', async () => {
  const [{ DATABASE_URL }, redis] = await Promise.all([freshStorage(), startRedis()]);
  const env = { DATABASE_URL, REDIS_URL: redis.url };
  const nodes = await Promise.all([ServerProcess.start(env), ServerProcess.start(env)]);
  onTestFinished(async () => {
    await Promise.all(nodes.map((node) => node.remove()));
    await redis.stop();
  });
  const urls = nodes.map(({ url }) => url);
  const everyone = await new Client(urls[0]).signUpMany(20);
  const [players, crowd] = [everyone.slice(0, 15), everyone.slice(15)];
  everyone.forEach((player, index) =>
    playEveryGame(player, index % 2 ? urls : urls.toReversed(), { thinkingMs: 200 }),
  );
  const cup = await Cup.open(players[0], players, { scoreLimit: 3, roundSeconds: 5, showUpSeconds: 5 });
  await cup.do(players[0], 'addHouseEntrant', { name: '@Mind reader' });
  const arena = await Cup.start(crowd[0], crowd, { format: 'ARENA', scoreLimit: 3 });
  await cup.do(players[0], 'startTournament');
  const clockAtStart = { at: Date.now(), leftMs: (await arena.see()).remainingMs };
  let downMs = 0;

  for (const stage of [1, 3]) {
    await expect.poll(async () => (await cup.see()).stage, PATIENTLY).toBe(stage);
    await Promise.all(nodes.map((node) => node.stop('SIGKILL')));
    const killedAt = Date.now();
    await Promise.all(nodes.map((node) => node.start()));
    downMs += Date.now() - killedAt;
  }

  await expect.poll(async () => (await cup.see()).status, PATIENTLY).toBe('FINISHED');
  const { matches } = await cup.see();
  expect(matches.nodes.map(({ outcome, game }) => [outcome, game.endReason])).toEqual(
    Array(15).fill(['PLAYED', 'SCORE_LIMIT']),
  );

  const { remainingMs } = await arena.see();
  expect(clockAtStart.leftMs - remainingMs).toBeLessThan(Date.now() - clockAtStart.at - downMs / 2);
  await arena.do(crowd[0], 'endTournament');
  await expect.poll(async () => (await arena.see()).status, PATIENTLY).toBe('FINISHED');
  const { standings } = await arena.see();
  for (const { user, wins, draws, losses } of standings.nodes) {
    expect(wins + losses).toBeGreaterThan(0);
    expect(await crowd[0].query('user', user, 'wins draws losses')).toEqual({ wins, draws, losses });
  }
  expect(await sql(DATABASE_URL, 'SELECT FROM games WHERE id NOT IN (SELECT game_id FROM matches)')).toEqual(
    [],
  );
  await expectTotalsToMatchGames((text) => sql(DATABASE_URL, text));
}, 240_000);

test('300 people behind one address sign up, join, reload and play, on the embedded database and the default limits', async () => {
  const server = await ServerProcess.start({ RATE_LIMITS: 'on' });
  onTestFinished(() => server.remove());
  const guests = await new Client(server.url).signUpMany(300);
  const cup = await Cup.open(guests[0], [], { scoreLimit: 2, roundSeconds: 5 });
  const { code } = cup;
  const PHONE = 'status stage myMatch { game { id } } me { fans cheersFor { name } }';

  const phones = await Promise.all(
    guests.map(async (guest) => {
      await guest.mutate('joinTournament', { code }, PHONE);
      await (await guest.connect()).close();
      await guest.query('tournament', { code }, PHONE);
      return {
        refusals: playEveryGame(guest, [server.url]),
        feed: await guest.watch('tournamentUpdated', { code }, PHONE),
      };
    }),
  );
  await cup.do(guests[0], 'startTournament');

  await expect
    .poll(() => phones.every(({ feed }) => feed.latest()?.status === 'FINISHED'), PATIENTLY)
    .toBe(true);
  expect(phones.flatMap(({ refusals, feed }) => [...refusals, ...feed.errors])).toEqual([]);
  expect(Math.max(...phones.map(({ feed }) => feed.latest().me.fans))).toBe(299);
  expect(await guests[0].query('totals', {}, 'gamesFinished')).toEqual({ gamesFinished: 299 });
}, 240_000);
