import { range } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deleteExpired } from '@/db/core/housekeeping';
import { foldTallies } from '@/db/rankings/totals';
import { DAY } from '@/lib/time';
import { WEAPONS } from '@/lib/weapons';
import { expectRefusal, expectTotalsToMatchGames } from '../support/expectations';
import { beat, playOut, startCorrespondence } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();
const USER = 'user { name wins losses winRatio rating { value settled } }';

const BOARDS = [
  { args: {}, admits: (user) => user.wins + user.losses > 0 },
  { args: { minGames: 4 }, admits: (user) => user.wins + user.losses >= 4 },
  {
    args: { order: 'RATING' },
    admits: (user) => user.rating.settled,
    compare: (a, b) => b.rating.value - a.rating.value,
  },
];
const byRecord = (a, b) => b.winRatio - a.winRatio || a.losses - b.losses || b.wins - a.wins;

async function expectRanksOfAPlainSort(first) {
  const users = (await site.anyone.everyNode('userStats', { first: 7 }, USER)).map(({ user }) => user);
  for (const { args, admits, compare = byRecord } of BOARDS) {
    const ranked = users.filter(admits).sort(compare);
    const rankOf = (user) =>
      admits(user) ? 1 + ranked.filter((other) => compare(other, user) < 0).length : null;
    const withRank = (user) => ({ rank: rankOf(user), user });
    expect(await site.anyone.everyNode('userRankings', { ...args, first }, `rank ${USER}`)).toEqual(
      ranked.map(withRank),
    );
    expect(
      await site.anyone.everyNode('searchUsers', { ...args, prefix: '', first: 9 }, `rank ${USER}`),
    ).toEqual(users.map(withRank));
    const one = users[first % users.length];
    expect(await site.anyone.query('userRanking', { ...args, name: one.name }, `rank ${USER}`)).toEqual(
      withRank(one),
    );
  }
}

test('after random concurrent games, every rank and page equals a plain sort', async () => {
  const players = await site.players(16);
  // The first few play most, so that their ratings settle while others tie.
  const player = fc.oneof({ weight: 3, arbitrary: fc.nat(4) }, { weight: 1, arbitrary: fc.nat(14) });
  const game = fc
    .tuple(player, player, fc.constantFrom(...WEAPONS))
    .filter(([host, guest]) => host !== guest);
  const wave = fc.uniqueArray(game, {
    minLength: 10,
    maxLength: 16,
    selector: ([host, guest]) => `${host} ${guest}`,
  });
  await fc.assert(
    fc.asyncProperty(wave, fc.integer({ min: 1, max: 6 }), async (games, first) => {
      await Promise.all(
        games.map(([host, guest, weapon]) => playOut(players[host], players[guest], [weapon, 'ROCK'])),
      );
      await expectRanksOfAPlainSort(first);
      site.advance(DAY);
    }),
    { seed: 5, numRuns: 8, endOnFailure: true },
  );
  expect((await site.anyone.everyNode('userRankings', { order: 'RATING' }, 'rank')).length).toBeGreaterThan(
    1,
  );

  await players[0].mutate('deleteAccount', {}, '');
  await deleteExpired(site.node.deps.database, site.now, new Date(0));
  await foldTallies(site.node.deps.database);
  expect([
    await site.sql('SELECT FROM tallies'),
    await site.sql('SELECT FROM standings WHERE players = 0'),
  ]).toEqual([[{}], []]);
  await expectRanksOfAPlainSort(3);
  await expectTotalsToMatchGames((text) => site.sql(text));
});

test('only the first five games a day between two players are rated, and the others say why', async () => {
  const [ann, bob, cat] = await site.players(3);
  const games = [];
  for (const number of range(6)) games.push(await (number % 2 ? beat(bob, ann) : beat(ann, bob)));
  expect(games[0].players.map(({ ratingChange }) => ratingChange)).toEqual([162, -162]);
  expect(games.map(({ unratedReason }) => unratedReason)).toEqual([
    ...Array(5).fill(null),
    expect.stringMatching(/first 5 games a day/),
  ]);
  expect(games[5].players[0].ratingChange).toBeNull();
  expect((await beat(ann, cat)).unratedReason).toBeNull();
  site.advance(DAY);
  expect((await beat(ann, bob)).unratedReason).toBeNull();

  const { rating, ratingHistory, wins } = await ann.query(
    'user',
    { name: ann.name },
    'wins rating { value } ratingHistory { rating }',
  );
  expect([wins, ratingHistory.length, ratingHistory[0].rating, ratingHistory[6].rating]).toEqual([
    5,
    7,
    1662,
    rating.value,
  ]);
});

test('a player has streaks, weapons from finished games only, and a head-to-head with the caller', async () => {
  const [ann, bob, cat] = await site.players(3);
  for (const weapons of ['ROCK SCISSORS', 'ROCK SCISSORS', 'ROCK ROCK', 'PAPER SCISSORS', 'PAPER ROCK'])
    await playOut(ann, bob, weapons.split(' '));
  await ann.throw(await startCorrespondence(ann, cat), 'SCISSORS');
  const selection =
    'streak bestStreak weapons { weapon thrown won lost drawn } headToHead { wins losses draws }';
  expect(await bob.query('user', { name: ann.name }, selection)).toEqual({
    streak: 1,
    bestStreak: 2,
    weapons: [
      { weapon: 'ROCK', thrown: 3, won: 2, lost: 0, drawn: 1 },
      { weapon: 'PAPER', thrown: 2, won: 1, lost: 1, drawn: 0 },
      { weapon: 'SCISSORS', thrown: 0, won: 0, lost: 0, drawn: 0 },
    ],
    headToHead: { wins: 1, losses: 3, draws: 1 },
  });
  const against = async (client, { name }) =>
    (await client.query('user', { name }, 'headToHead { wins }')).headToHead;
  expect([await against(ann, bob), await against(cat, ann), await against(site.anyone, ann)]).toEqual([
    { wins: 3 },
    { wins: 0 },
    null,
  ]);
});

test('search goes by the start of a name, blind to case and accents, with % and _ as plain characters', async () => {
  for (const name of ['李雷', 'Zoë', 'Zoe', 'a.b', 'a_b', 'axb', 'Mary Ann', 'null'])
    await site.anyone.signUp({ name });
  const search = async (prefix) =>
    (await site.anyone.everyNode('searchUsers', { prefix, first: 1 }, 'user { name }')).map(
      ({ user }) => user.name,
    );
  const found = await Promise.all(
    ['李', 'ZOE', 'zoë', 'a_', 'a.', '%', ' mary  a', 'null', 'Ann', '\0'].map(search),
  );
  expect(found).toEqual([
    ['李雷'],
    ['Zoe', 'Zoë'],
    ['Zoe', 'Zoë'],
    ['a_b'],
    ['a.b'],
    [],
    ['Mary Ann'],
    ['null'],
    [],
    [],
  ]);
});

test('a minimum is refused where it would mean nothing', async () => {
  for (const args of [{ minGames: -1 }, { minGames: 5, order: 'RATING' }]) {
    await expectRefusal(
      site.anyone.query('userRankings', args, 'nodes { rank }'),
      'BAD_USER_INPUT',
      /minGames/,
    );
  }
});
