import { createHash } from 'node:crypto';
import { range, uniq } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { GRACE_MS } from '@/lib/game/timing';
import { HOUSE } from '@/lib/house/roster';
import { GAME } from '../support/client';
import { expectRefusal, expectTotalsToMatchGames } from '../support/expectations';
import { useSite } from '../support/site';

const site = useSite({ ADMIN_TOKEN: 'the token of the operator' });
const MIND_READER = '@Mind reader';
const SEALED = `${GAME} friendly seal lastRound { weapons winnerSeat sealedText }`;

async function sitDown(player, opponent, settings = {}) {
  const { id } = await player.mutate('newLiveGame', { opponent, roundSeconds: 60, ...settings });
  return player.mutate('ready', { gameId: id }, SEALED);
}

const throwIn = (player, game, weapon) => player.mutate('selectWeapon', { gameId: game.id, weapon }, SEALED);

async function repeat(player, start, weapon, rounds = Infinity) {
  let game = start;
  while (game.status === 'ACTIVE' && game.rounds.length < rounds) game = await throwIn(player, game, weapon);
  return game;
}

test('the house is on every site, online, and in no list or count of users', async () => {
  expect(await site.anyone.query('houseBots', {}, 'id name isHouse isBot online')).toEqual(
    HOUSE.map(({ id, name }) => ({ id: String(id), name, isHouse: true, isBot: true, online: true })),
  );
  expect(await site.anyone.query('user', { name: ' @MIND  reader' }, 'name')).toEqual({ name: MIND_READER });
  expect(await site.anyone.query('totals', {}, 'users')).toEqual({ users: 0 });
  expect(await site.anyone.everyNode('userStats', {}, 'wins')).toEqual([]);
  expect(await site.anyone.everyNode('searchUsers', { prefix: '' }, 'rank')).toEqual([]);
});

test('nobody can become, rename or remove a house player', async () => {
  const operator = site.anyone.with({ token: 'the token of the operator' });
  const name = '@Rocky';
  await expectRefusal(site.anyone.signUp({ name }), 'BAD_USER_INPUT');
  await expectRefusal(site.anyone.signIn(name, 'any password'), 'UNAUTHENTICATED');
  await expectRefusal(
    operator.mutate('adminRenameUser', { name, newName: 'Mine' }, 'id'),
    'BAD_REQUEST',
    /house/,
  );
  for (const action of ['adminRemoveUser', 'adminResetLink'])
    await expectRefusal(operator.mutate(action, { name }, null), 'BAD_REQUEST', /house/);
  expect((await site.anyone.signUp({ name: 'Rocky' })).name).toBe('Rocky');
});

test('a win over the house, here or in a browser, climbs the ladder and touches no record', async () => {
  const [ann] = await site.players(1);
  const beaten = async () => (await ann.query('viewer', {}, 'beatenHouseBots { name }')).beatenHouseBots;
  await ann.act('resignGame', await sitDown(ann, '@Rocky'));
  expect(await beaten()).toEqual([]);
  const game = await repeat(ann, await sitDown(ann, '@Rocky', { totalRounds: 80 }), 'PAPER');
  expect(game).toMatchObject({ friendly: true, winner: { name: ann.name }, seal: null });
  expect(await beaten()).toEqual([{ name: '@Rocky' }]);

  const keep = (...names) => ann.mutate('keepHouseWins', { names }, 'name');
  await keep('@Echo', '@Rocky');
  await expectRefusal(keep('@Loopy', ann.name), 'BAD_USER_INPUT', /house players/);
  const kept = await keep(' @mind READER');
  expect(kept.map(({ name }) => name)).toEqual(['@Rocky', '@Echo', MIND_READER]);
  expect(await beaten()).toEqual(kept);
  expect(await ann.record()).toEqual({ wins: 0, losses: 0, draws: 0 });
  await expectTotalsToMatchGames((text) => site.sql(text));
});

test.each(HOUSE)(
  '$name fills a correspondence game and its rematch at once, with no seal',
  async ({ name }) => {
    const [ann] = await site.players(1);
    const game = await ann.mutate('newGame', { opponent: name, totalRounds: 3 }, SEALED);
    expect(game).toMatchObject({ seal: null, players: [{ hiddenMoves: 0 }, { hiddenMoves: 3 }] });
    expect(await repeat(ann, game, 'ROCK')).toMatchObject({
      status: 'FINISHED',
      lastRound: { sealedText: null },
    });
    expect((await ann.act('rematch', game)).players[1].hiddenMoves).toBe(3);
  },
);

describe('a seal', () => {
  test('is out before the player throws, and is the hash of what the house then shows', async () => {
    const [ann] = await site.players(1);
    const salts = [];
    for (let count = 0; count < 2; count += 1) {
      let game = await sitDown(ann, '@Random', { totalRounds: 5 });
      while (game.status === 'ACTIVE') {
        const { seal } = game;
        game = await throwIn(ann, game, 'ROCK');
        const { sealedText, weapons } = game.lastRound;
        expect(createHash('sha256').update(sealedText).digest('hex')).toBe(seal);
        expect(sealedText).toMatch(new RegExp(`^${weapons[1]}:[0-9a-f]{64}$`));
        salts.push(sealedText.split(':')[1]);
      }
    }
    expect(uniq(salts)).toHaveLength(10);
  });

  test('is made before a move is taken, if a node died between opening the round and throwing', async () => {
    const [ann] = await site.players(1);
    const { id } = await sitDown(ann, '@Rocky');
    await site.sql(`UPDATE games SET moves = '{"",""}', version = version + 1 WHERE id = $1`, [id]);
    expect(await ann.query('game', { id }, 'seal myNextRound')).toEqual({ seal: null, myNextRound: null });
    const seals = await ann.watch('gameUpdated', { gameId: id }, 'seal currentRound');
    await expect.poll(seals.latest).toBeDefined();

    const { lastRound } = await throwIn(ann, { id }, 'ROCK');
    const seal = createHash('sha256').update(lastRound.sealedText).digest('hex');
    await expect.poll(() => seals.values).toContainEqual({ seal, currentRound: 1 });
  });

  test('stays as it is through a restart, after which the Mind reader still knows the player', async () => {
    const [ann] = await site.players(1);
    const before = await repeat(ann, await sitDown(ann, MIND_READER, { totalRounds: 35 }), 'ROCK', 30);
    await site.stop();
    site.advance(90_000);
    await site.start();
    await expect
      .poll(() => ann.query('game', { id: before.id }, 'seal remainingMs'))
      .toEqual({ seal: before.seal, remainingMs: 62_000 });
    const { rounds } = await repeat(ann, before, 'ROCK');
    expect(rounds.slice(30).map(({ winnerSeat }) => winnerSeat)).toEqual([1, 1, 1, 1, 1]);
  });
});

test('the Mind reader learns across rematches, and gives its memory back when a game ends', async () => {
  const [ann] = await site.players(1);
  const { minds } = site.node.services.house;
  let game = await sitDown(ann, MIND_READER, { totalRounds: 1 });
  expect(minds.size).toBe(1);
  const winners = [];
  for (let count = 0; count < 25; count += 1) {
    game = await repeat(ann, game, 'SCISSORS');
    expect(minds.size).toBe(0);
    winners.push(game.winner?.name);
    game = await ann.act('ready', await ann.act('rematch', game));
  }
  expect(winners.slice(-8)).toEqual(Array(8).fill(MIND_READER));
});

test('five missed rounds against the house are a resignation, of which the player is told', async () => {
  const [ann] = await site.players(1);
  const game = await sitDown(ann, '@Loopy', { scoreLimit: 99 });
  for (const round of range(1, 6)) {
    site.advance(game.remainingMs + GRACE_MS);
    await expect.poll(async () => (await ann.see(game)).rounds.length).toBe(round);
  }
  expect(await ann.query('viewer', {}, 'unseenEndings { endReason winner { name } }')).toEqual({
    unseenEndings: [{ endReason: 'RESIGNED', winner: { name: '@Loopy' } }],
  });
});
