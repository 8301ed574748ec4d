import { countBy, range } from 'es-toolkit';
import getPort from 'get-port';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { DAY } from '@/lib/time';
import { freshName } from '../support/client';
import { eventually, expectRefusal, expectTotalsToMatchGames } from '../support/expectations';
import { startCorrespondence, startLive } from '../support/games';
import { startMailServer } from '../support/mail-server';
import { sendTo, startRedis } from '../support/redis';
import { freshStorage, Site } from '../support/site';

const [one, two] = [new Site(), new Site()];
two.clock = one.clock;
let redis, smtp, metricsPort;
const onTwo = (client) => client.with({ url: two.url });

beforeAll(async () => {
  [redis, smtp, metricsPort] = await Promise.all([
    startRedis(),
    startMailServer(),
    getPort({ host: '127.0.0.1' }),
  ]);
  const env = {
    ...(await freshStorage()),
    ...smtp.settings,
    REDIS_URL: redis.url,
    RATE_LIMITS: 'on',
    REMINDER_CRON: '* * * * * *',
  };
  await Promise.all([one.start({ ...env, METRICS_PORT: String(metricsPort) }), two.start(env)]);
});

afterAll(async () => {
  await Promise.all([one.stop(), two.stop()]);
  await Promise.all([redis.stop(), smtp.stop()]);
  expect([...one.errors, ...two.errors]).toEqual([]);
});

test('nodes that start together migrate once', async () => {
  expect(await one.sql('SELECT name FROM migrations GROUP BY name HAVING count(*) > 1')).toEqual([]);
  expect(await one.sql('SELECT FROM site')).toHaveLength(1);
});

test('simultaneous moves on two nodes are all kept, and each reaches the other node as an event', async () => {
  const [ann, bob] = await one.players(2);
  const game = await startLive(ann, onTwo(bob), { scoreLimit: 50 });
  const feed = await onTwo(bob).watch('gameUpdated', { gameId: game.id });
  await expect.poll(feed.latest).toMatchObject({ version: game.version });
  const heard = new Set();
  two.node.deps.events.on(
    'gameSaved',
    (saved) => saved.game.version > game.version && heard.add(saved.game.version),
  );
  for (const round of range(1, 51))
    await Promise.all([ann.throw(game, 'ROCK', round), onTwo(bob).throw(game, 'PAPER', round)]);
  await expect.poll(feed.latest).toMatchObject({ winner: { name: bob.name }, version: game.version + 100 });
  await expect.poll(() => heard.size).toBe(100);
  await feed.socket.close();

  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  expect(metrics).toContain('roshambo_moves_total 50\n');
  for (const name of [
    'operation_seconds_count{transport="http"}',
    'sockets',
    'pool_connections',
    'deadline_lag_seconds_count',
  ]) {
    expect(metrics).toContain(`\nroshambo_${name} `);
  }
});

test('a node hears nothing of a game until somebody on it follows, nor after they have left', async () => {
  const [ann, bob] = await one.players(2);
  const game = await startLive(ann, bob, { scoreLimit: 9 });
  const heard = [];
  two.node.deps.events.on(
    'gameSaved',
    (saved) => saved.game.id === game.id && heard.push(saved.game.version),
  );
  const subscribers = async () => (await sendTo(redis.url, 'PUBSUB', 'CHANNELS', `*${game.id}`)).length;

  await ann.throw(game, 'ROCK');
  const feed = await two.anyone.watch('gameUpdated', { gameId: game.id });
  await expect.poll(subscribers).toBe(1);
  const { version } = await bob.throw(game, 'ROCK');
  await expect.poll(() => heard).toEqual([version]);
  await feed.socket.close();
  await expect.poll(subscribers).toBe(0);
});

test("a result on one node shows in its player's game on the other", async () => {
  const [ann, bob, cy] = await one.players(3);
  const slow = await startLive(onTwo(ann), onTwo(cy));
  const quick = await startLive(ann, bob, { scoreLimit: 1 });
  const heard = new Promise((resolve) =>
    two.node.deps.events.on('gameSaved', ({ game }) => game.id === quick.id && resolve()),
  );
  await ann.throw(quick, 'PAPER');
  await bob.throw(quick, 'ROCK');
  await heard;
  const { players } = await onTwo(cy).mutate(
    'selectWeapon',
    { gameId: slow.id, weapon: 'ROCK' },
    'players { user { wins } }',
  );
  expect(players[0].user.wins).toBe(1);
});

test('a last move on one node racing a resignation on the other counts once', async () => {
  const [ann, bob] = await one.players(2);
  for (let race = 0; race < 15; race += 1) {
    const game = await startLive(ann, bob, { scoreLimit: 1 });
    await ann.throw(game, 'PAPER');
    const results = await Promise.allSettled([onTwo(bob).throw(game, 'ROCK'), ann.act('resignGame', game)]);
    expect(results.map(({ reason }) => reason?.code ?? 'ok').sort()).toEqual(['BAD_REQUEST', 'ok']);
  }
  await expectTotalsToMatchGames((text) => one.sql(text));
});

test('quick match pairs across nodes', async () => {
  const players = await one.players(20);
  const games = await Promise.all(
    players.map((player, index) => (index % 2 ? player : onTwo(player)).mutate('quickMatch')),
  );
  expect(Object.values(countBy(games, ({ id }) => id))).toEqual(Array(10).fill(2));
});

test('presence shows on the other node, and signing out there closes the socket', async () => {
  const [ann] = await one.players(1);
  const socket = await ann.connect();
  expect(await onTwo(ann).query('user', { name: ann.name }, 'online')).toEqual({ online: true });
  await onTwo(ann).mutate('signOut', {}, '');
  expect((await socket.closed).code).toBe(4403);
});

test('a deadline that both nodes see closes its round once', async () => {
  const [ann, bob] = await one.players(2);
  const game = await startLive(ann, bob);
  await ann.throw(game, 'ROCK');
  one.advance(game.remainingMs + 300);
  await expect.poll(() => onTwo(bob).see(game)).toMatchObject({ currentRound: 2, version: game.version + 2 });
});

test('rates add up across nodes', async () => {
  const ask = (site) => site.anyone.mutate('requestPasswordReset', { email: 'target@example.com' }, '');
  for (const site of [one, two, one, two, one]) await ask(site);
  await expectRefusal(ask(two), 'RATE_LIMITED');
});

test('two nodes send each message once', async () => {
  const emails = range(20).map(() => `${freshName()}@example.com`);
  const [rival] = await one.players(1);
  for (const email of emails) await startCorrespondence(rival, await one.anyone.signUp({ email }));
  const outboxEmpties = () => expect.poll(() => one.sql('SELECT FROM outbox')).toEqual([]);
  await outboxEmpties();
  await one.sql('UPDATE accounts SET email_verified = email IS NOT NULL');
  one.advance(DAY);
  await eventually(() => emails.every((email) => smtp.to(email).length >= 2));
  await outboxEmpties();
  expect(emails.map((email) => smtp.to(email).length)).toEqual(Array(20).fill(2));
});

test("another site on the same Redis hears none of this one's events", async () => {
  const other = await new Site().start({ REDIS_URL: redis.url });
  onTestFinished(() => other.stop());
  const heard = { other: [], two: [] };
  for (const [name, site] of Object.entries({ other, two }))
    site.node.deps.events.on('cheered', (key) => heard[name].push(key));
  one.node.deps.events.publish({ kind: 'cheered', payload: 'ours' });
  await expect.poll(() => heard.two).toEqual(['ours']);
  other.node.deps.events.publish({ kind: 'cheered', payload: 'theirs' });
  expect(heard.other).toEqual(['theirs']);
});

test('nodes that share a database without Redis both say so', async () => {
  const storage = await freshStorage();
  const sites = [new Site(), new Site()];
  for (const site of sites) {
    site.clock = () => new Date();
    await site.start(storage);
    onTestFinished(() => site.stop());
  }
  for (const site of sites) await expect.poll(() => site.errors[0]?.msg).toMatch(/ANOTHER NODE.*REDIS_URL/);
});
