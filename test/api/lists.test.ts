import { range } from 'es-toolkit';
import { expect, test } from 'vitest';
import { MINUTE } from '@/lib/time';
import { expectRefusal } from '../support/expectations';
import { beat, startCorrespondence, startLive } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();

test('lists are newest first, filter by status and format, and keep invitations private', async () => {
  const [ann, bob, cat] = await site.players(3);
  const games = {
    finished: await beat(ann, bob),
    mailed: await startCorrespondence(bob, ann),
    live: await startLive(ann, bob),
    listed: await ann.mutate('newLiveGame'),
    byLink: await ann.mutate('newLiveGame', { listed: false }),
    reserved: await ann.mutate('newLiveGame', { opponent: bob.name }),
  };
  const list = async (client, field, args) =>
    (await client.everyNode(field, { first: 2, ...args }, 'id'))
      .map(({ id }) => Object.keys(games).find((label) => games[label].id === id))
      .join(' ');

  expect(await list(ann, 'allGames')).toBe('reserved byLink listed live mailed finished');
  expect(await list(bob, 'allGames')).toBe('reserved listed live mailed finished');
  expect(await list(cat, 'allGames')).toBe('listed live mailed finished');
  expect(await list(site.anyone, 'allGames', { status: ['ACTIVE', 'FINISHED', 'ACTIVE'] })).toBe(
    'live mailed finished',
  );
  expect(await list(ann, 'allGames', { format: 'CORRESPONDENCE' })).toBe('mailed finished');
  expect(await list(ann, 'allGames', { status: [] })).toBe('');
  expect(await list(bob, 'userGames', { name: bob.name })).toBe('reserved live mailed');
  expect(await list(bob, 'userGames', { name: ann.name })).toBe('reserved listed live mailed');
  expect(await list(site.anyone, 'userGames', { name: ann.name })).toBe('listed live mailed');
  expect(await list(cat, 'userGames', { name: bob.name, status: ['FINISHED'] })).toBe('finished');
  expect(await cat.query('totals', {}, 'users gamesPlaying gamesFinished')).toEqual({
    users: 3,
    gamesPlaying: 2,
    gamesFinished: 1,
  });
});

test('every list pages backwards as it does forwards', async () => {
  const [ann, bob] = await site.players(2);
  for (const turn of range(5)) await (turn % 2 ? beat(ann, bob) : beat(bob, ann));
  for (const [field, args, selection] of [
    ['allGames', {}, 'id'],
    ['userGames', { name: ann.name, status: ['FINISHED'] }, 'id'],
    ['pastGames', { name: ann.name }, 'id'],
    ['userStats', {}, 'user { id }'],
  ]) {
    const forwards = await ann.everyNode(field, { ...args, first: 2 }, selection);
    expect(forwards.length).toBeGreaterThan(4);
    expect(await ann.everyNodeBackwards(field, { ...args, last: 2 }, selection)).toEqual(forwards);
  }
});

test('a page says whether there is one on either side', async () => {
  const page = (args) =>
    site.anyone.query(
      'userStats',
      { first: 2, ...args },
      'nodes { user { id } } pageInfo { hasPreviousPage hasNextPage startCursor endCursor }',
    );
  const first = await page();
  const second = await page({ after: first.pageInfo.endCursor });
  expect(first.pageInfo).toMatchObject({ hasPreviousPage: false, hasNextPage: true });
  expect(second.pageInfo).toMatchObject({ hasPreviousPage: true, hasNextPage: true });
  expect(await page({ before: second.pageInfo.startCursor })).toEqual(first);
  expect((await page({ last: 2 })).pageInfo).toMatchObject({ hasPreviousPage: true, hasNextPage: false });
});

test('past games come by their end, not their start', async () => {
  const [ann, bob] = await site.players(2);
  const slow = await ann.throw(await startCorrespondence(ann, bob), 'ROCK');
  const quick = await beat(bob, ann);
  await startCorrespondence(ann, bob);
  site.advance(MINUTE);
  await bob.throw(slow, 'ROCK');
  expect(await ann.everyNode('pastGames', { name: ann.name, first: 1 }, 'id')).toEqual([
    { id: slow.id },
    { id: quick.id },
  ]);
});

test('a bad page size or a cursor from elsewhere is refused', async () => {
  const { pageInfo } = await site.anyone.query('userStats', { first: 1 }, 'pageInfo { endCursor }');
  for (const args of [
    { first: 0 },
    { first: 101 },
    { last: 101 },
    { after: '?' },
    { before: '?' },
    { after: pageInfo.endCursor },
    { after: '?', last: 1 },
  ]) {
    await expectRefusal(
      site.anyone.query('allGames', args, 'nodes { id }'),
      'BAD_USER_INPUT',
      /1 to 100|cursor|one way/,
    );
  }
});

/** The fewest of several tries, because background jobs use the pool too. */
async function statementsFor(action) {
  const { pool } = site.node.deps.database;
  const counts = [];
  for (const attempt of range(1, 9)) {
    let count = 0;
    const onAcquire = () => (count += 1);
    pool.on('acquire', onAcquire);
    await action(attempt);
    pool.off('acquire', onAcquire);
    counts.push(count);
  }
  return Math.min(...counts);
}

test('a page of 100 games costs as few statements as a page of one', async () => {
  const players = await site.players(101);
  await Promise.all(players.slice(1).map((host, index) => startCorrespondence(host, players[index])));
  const socket = await players[0].connect();
  const page = (first) => async () => {
    const { data } = await socket.send(
      `{ allGames(first: ${first}) { nodes { players { user { name online headToHead { wins } } } } } }`,
    );
    expect(data.allGames.nodes).toHaveLength(first);
  };
  expect([await statementsFor(page(1)), await statementsFor(page(100))]).toEqual([4, 4]);
});

test('a move costs one statement, however many are watching', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startCorrespondence(ann, bob, 99);
  const feeds = await Promise.all(range(20).map(() => site.anyone.watch('gameUpdated', { gameId: game.id })));
  await expect.poll(() => feeds.every((feed) => feed.latest())).toBe(true);
  const socket = await ann.connect();
  const statements = await statementsFor(async (round) => {
    await socket.send(
      `mutation { selectWeapon(gameId: "${game.id}", weapon: ROCK) { players { user { name wins } } } }`,
    );
    await expect
      .poll(() => feeds.every((feed) => feed.latest().players[0].hiddenMoves === round), { interval: 1 })
      .toBe(true);
  });
  expect(statements).toBe(1);
});

test('a large answer is compressed, and a small one is not', async () => {
  const encodingOf = async (query) => (await site.anyone.post(query)).headers.get('content-encoding');
  expect(await encodingOf('{ __schema { types { name description } } }')).toMatch(/^(gzip|br)$/);
  expect(await encodingOf('{ __typename }')).toBeNull();
});
