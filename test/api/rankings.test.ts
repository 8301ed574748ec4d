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
const USER = 'user { name isBot rating { value settled } }';
const RANKING = `rank wins losses draws ${USER}`;

const BOARDS = [
  {},
  { minGames: 4, players: 'PEOPLE' },
  { order: 'RATING' },
  { order: 'RATING', players: 'BOTS' },
  { period: 'TODAY' },
  { period: 'TODAY', previous: true, players: 'PEOPLE' },
  { period: 'THIS_WEEK', minGames: 3 },
  { period: 'THIS_MONTH', players: 'BOTS' },
];
const ratio = ({ wins, losses }) => wins / (wins + losses);
const byRecord = (a, b) => ratio(b) - ratio(a) || a.losses - b.losses || b.wins - a.wins;
const byRating = (a, b) => b.user.rating.value - a.user.rating.value;

/** Everyone's ranking by name, worked out from the games. */
async function plainRankings(users, games, { order, minGames = 1, period, previous, players }) {
  const span = await site.anyone.query('rankingPeriod', { period, previous }, 'startsAt endsAt');
  const counted = games.filter(({ endedAt }) => !span || (endedAt >= span.startsAt && endedAt < span.endsAt));
  const rows = users.map((user) => {
    const own = counted.filter((game) => game.players.some((player) => player.user.name === user.name));
    const wins = own.filter(({ winner }) => winner?.name === user.name).length;
    const draws = own.filter(({ winner }) => !winner).length;
    return { user, wins, draws, losses: own.length - wins - draws };
  });
  const isOfKind = ({ user }) => !players || user.isBot === (players === 'BOTS');
  const compare = order ? byRating : byRecord;
  const ranked = rows.filter(
    (row) => isOfKind(row) && (order ? row.user.rating.settled : row.wins + row.losses >= minGames),
  );
  const rankOf = (row) =>
    ranked.includes(row) ? 1 + ranked.filter((other) => compare(other, row) < 0).length : null;
  const all = rows.map((row) => ({ ...row, rank: rankOf(row) }));
  return {
    all,
    found: all.filter(isOfKind),
    listed: all.filter(({ rank }) => rank).sort((a, b) => a.rank - b.rank),
  };
}

async function expectRanksOfAPlainSort(size) {
  const { anyone } = site;
  const users = (await anyone.everyNode('userStats', { first: 7 }, USER)).map(({ user }) => user);
  const games = await anyone.everyNode(
    'allGames',
    { first: 100 },
    'endedAt winner { name } players { user { name } }',
  );
  // Odd sizes page forwards, and even ones backwards.
  const list = (field, args, count) =>
    size % 2
      ? anyone.everyNode(field, { ...args, first: count }, RANKING)
      : anyone.everyNodeBackwards(field, { ...args, last: count }, RANKING);
  for (const board of BOARDS) {
    const { all, found, listed } = await plainRankings(users, games, board);
    expect(await list('userRankings', board, size)).toEqual(listed);
    expect(await list('searchUsers', { ...board, prefix: 'p' }, 9)).toEqual(found);
    expect(await anyone.query('userRanking', { ...board, name: all[size].user.name }, RANKING)).toEqual(
      all[size],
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
  let size = 0;
  await fc.assert(
    fc.asyncProperty(wave, player, async (games, turncoat) => {
      site.advance(DAY);
      size += 1;
      await Promise.all([
        ...games.map(([host, guest, weapon]) => playOut(players[host], players[guest], [weapon, 'ROCK'])),
        players[turncoat].mutate('setBot', { isBot: size % 4 > 0 }, 'reminders'),
      ]);
      await expectRanksOfAPlainSort(size);
    }),
    { seed: 5, numRuns: 8, endOnFailure: true },
  );
  expect((await site.anyone.everyNode('userRankings', { order: 'RATING' }, 'rank')).length).toBeGreaterThan(
    1,
  );

  await players[0].mutate('deleteAccount', {}, '');
  await deleteExpired(site.node.deps.database, site.now, new Date(0));
  await site.node.services.rankingUpkeep.purgeOldPeriods();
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

test('an idle rating grows less certain and leaves the board, and a rated game brings it back', async () => {
  const [ann, ...others] = await site.players(5);
  for (const other of others)
    for (const turn of range(5)) await (turn % 2 ? beat(ann, other) : beat(other, ann));
  const standing = () =>
    ann.query(
      'userRanking',
      { name: ann.name, order: 'RATING' },
      'rank user { rating { deviation settled } }',
    );
  const idle = (days) => {
    site.advance(days * DAY);
    return site.node.services.rankingUpkeep.unlistIdleRatings(new AbortController().signal);
  };
  const { deviation } = (await standing()).user.rating;

  await idle(29);
  expect(await standing()).toEqual({
    rank: expect.any(Number),
    user: { rating: { deviation: expect.closeTo(Math.sqrt(deviation ** 2 + 2900)), settled: true } },
  });
  await idle(100);
  expect(await standing()).toMatchObject({ rank: null, user: { rating: { settled: false } } });
  await beat(ann, others[0]);
  expect((await standing()).rank).toBe(1);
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
  for (const name of ['李雷', 'Zoë', 'Zoe', 'a.b', 'a_b', 'axb', 'Łukasz', 'Mary Ann', 'null'])
    await site.anyone.signUp({ name });
  const search = async (prefix) =>
    (await site.anyone.everyNode('searchUsers', { prefix, first: 1 }, 'user { name }')).map(
      ({ user }) => user.name,
    );
  const found = await Promise.all(
    ['李', 'ZOE', 'zoë', 'a_', 'a.', '%', ' mary  a', 'null', 'Ann', '\0', 'luk'].map(search),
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
    ['Łukasz'],
  ]);
});

test.each([
  [{ minGames: -1 }, /minGames/],
  [{ minGames: 5, order: 'RATING' }, /minGames/],
  [{ period: 'TODAY', order: 'RATING' }, /RATING needs ALL_TIME/],
  [{ previous: true }, /Nothing comes before ALL_TIME/],
])('a board of %j would mean nothing, and is refused', async (args, message) => {
  await expectRefusal(site.anyone.query('userRankings', args, 'nodes { rank }'), 'BAD_USER_INPUT', message);
});
