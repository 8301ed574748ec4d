import { range, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { operation } from '../support/client';
import { eventually } from '../support/expectations';
import { beat, startCorrespondence, startLive } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();

test('gameUpdated starts with the game as it stands and then only moves forward', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startLive(ann, bob, { scoreLimit: 10 });
  const early = await site.anyone.watch('gameUpdated', { gameId: game.id });
  await expect.poll(early.latest).toMatchObject({ version: game.version, mySeat: null });
  const feeds = [early];
  for (const round of range(1, 11)) {
    const joining = bob.watch('gameUpdated', { gameId: game.id });
    await Promise.all([ann.throw(game, 'ROCK', round), bob.throw(game, 'SCISSORS', round)]);
    feeds.push(await joining);
  }
  for (const { latest, values } of feeds) {
    await expect.poll(latest).toMatchObject({ status: 'FINISHED' });
    const versions = values.map(({ version }) => version);
    expect(versions).toEqual(uniq(versions).sort((a, b) => a - b));
  }
});

test("opponentMoved tells of each of the opponent's moves, and only to a player", async () => {
  const [ann, bob, cat] = await site.players(3);
  const game = await startCorrespondence(ann, bob, 99);
  const watch = (client) => client.watch('opponentMoved', { gameId: game.id }, 'round opponent { name }');
  const feed = await watch(bob);
  // It sends nothing on opening, so move until it is known to listen.
  await eventually(async () => (await ann.throw(game, 'ROCK')) && feed.latest());
  await bob.throw(game, 'PAPER');
  await ann.throw(game, 'ROCK');
  const last = (await ann.throw(game, 'ROCK')).myHiddenWeapons.length;
  await expect
    .poll(() => feed.values)
    .toEqual(range(feed.values[0].round, last + 1).map((round) => ({ round, opponent: { name: ann.name } })));

  for (const [client, code] of [
    [cat, 'FORBIDDEN'],
    [site.anyone, 'UNAUTHENTICATED'],
  ]) {
    const { errors } = await watch(client);
    await expect.poll(() => errors[0]?.extensions.code).toBe(code);
  }
});

test('myGameUpdated brings unfinished games, then invitations and their ends', async () => {
  const [ann, bob] = await site.players(2);
  await beat(ann, bob);
  const earlier = await startCorrespondence(ann, bob);
  const feed = await bob.watch('myGameUpdated', {}, 'id status');
  await eventually(feed.latest);
  const { id } = await ann.act('cancelGame', await ann.mutate('newLiveGame', { opponent: bob.name }));
  await expect
    .poll(() => feed.values)
    .toEqual([
      { id: earlier.id, status: 'ACTIVE' },
      { id, status: 'WAITING' },
      { id, status: 'CANCELLED' },
    ]);
});

test('watchers catch up with a change whose event was lost', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startLive(ann, bob);
  const feeds = [
    await site.anyone.watch('gameUpdated', { gameId: game.id }),
    await bob.watch('myGameUpdated'),
  ];
  for (const feed of feeds) await eventually(feed.latest);
  await site.sql(
    `UPDATE games SET status = 'CANCELLED', round_ends_at = NULL, version = version + 1 WHERE id = $1`,
    [game.id],
  );
  for (const feed of feeds) await expect.poll(feed.latest).toMatchObject({ status: 'CANCELLED' });
});

test("a result elsewhere shows in a game's players at once", async () => {
  const [ann, bob, cat] = await site.players(3);
  const game = await startLive(ann, bob);
  await beat(ann, cat);
  const { players } = await bob.mutate(
    'selectWeapon',
    { gameId: game.id, weapon: 'ROCK' },
    'players { user { wins } }',
  );
  expect(players).toEqual([{ user: { wins: 1 } }, { user: { wins: 0 } }]);
});

test('the lobby sends at most two updates a second, however much happens', async () => {
  const [host] = await site.players(1);
  const startedAt = performance.now();
  const feed = await site.anyone.watch('lobbyUpdated', {}, 'openGames { id }');
  let game;
  while (feed.values.length < 5) game = await host.mutate('newLiveGame', {}, 'id');
  await expect.poll(feed.latest).toEqual({ openGames: [game] });
  expect(feed.values.length).toBeLessThanOrEqual(2 + (performance.now() - startedAt) / 500);
});

test('a user is online until their last socket closes', async () => {
  const [ann] = await site.players(1);
  const feed = await site.anyone.watch('onlineUpdated', { name: ann.name }, '');
  await expect.poll(() => feed.values).toEqual([false]);
  const [first, second] = [await ann.connect(), await ann.connect()];
  await first.close();
  expect(await ann.query('user', { name: ann.name }, 'online')).toEqual({ online: true });
  await expect.poll(() => feed.values).toEqual([false, true]);
  await second.close();
  await expect.poll(() => feed.values).toEqual([false, true, false]);
});

test('totalsUpdated follows finished games', async () => {
  const feed = await site.anyone.watch('totalsUpdated', {}, 'gamesFinished');
  const { gamesFinished } = await eventually(feed.latest);
  await beat(...(await site.players(2)));
  await expect.poll(feed.latest).toEqual({ gamesFinished: gamesFinished + 1 });
});

test('a socket serves queries and mutations, with the same codes as HTTP', async () => {
  const [ann] = await site.players(1);
  const socket = await ann.connect();
  expect((await socket.send(operation('mutation', 'newLiveGame', {}, 'mySeat'))).data).toEqual({
    newLiveGame: { mySeat: 0 },
  });
  for (const [query, variables, code] of [
    ['{ game(id: "x") { id } }', {}, 'NOT_FOUND'],
    ['{', {}, 'GRAPHQL_PARSE_FAILED'],
    ['{ nothing }', {}, 'GRAPHQL_VALIDATION_FAILED'],
    ['query A { mailEnabled } query B { mailEnabled }', {}, 'OPERATION_RESOLUTION_FAILURE'],
    ['query ($n: Int!) { allGames(first: $n) { nodes { id } } }', { n: 'many' }, 'BAD_USER_INPUT'],
    ['query ($n: Int) { allGames(first: $n) { nodes { id } } }', { n: null }, 'BAD_USER_INPUT'],
  ]) {
    for (const transport of [ann, socket])
      expect((await transport.send(query, variables)).errors[0].extensions.code).toBe(code);
  }
});

test('looking at an old game tells its players nothing', async () => {
  const [ann, bob] = await site.players(2);
  const old = await beat(ann, bob);
  const own = await ann.watch('myGameUpdated', {}, 'id');
  const next = await startCorrespondence(ann, bob);
  await eventually(own.latest);
  await eventually((await site.anyone.watch('gameUpdated', { gameId: old.id })).latest);
  await site.node.services.gameFeeds.live.poll();
  const last = await startCorrespondence(ann, bob);
  await expect.poll(own.latest).toEqual({ id: last.id });
  expect(own.values).toEqual([{ id: next.id }, { id: last.id }]);
});
