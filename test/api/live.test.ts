import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '@/lib/time';
import { expectRefusal } from '../support/expectations';
import { startLive } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();
const GRACE = 300;
const readiness = ({ status, players }) => [status, ...players.map(({ ready }) => ready)];

describe('the ready check', () => {
  async function seated() {
    const [ann, bob] = await site.players(2);
    const game = await ann.mutate('newLiveGame', { listed: false });
    await bob.act('joinGame', game);
    return { ann, bob, game };
  }

  test('opens round 1 once both are ready, with the lead-in added', async () => {
    const { ann, bob, game } = await seated();
    expect(readiness(await ann.act('ready', game))).toEqual(['WAITING', true, false]);
    expect(await bob.act('ready', game)).toMatchObject({
      status: 'ACTIVE',
      currentRound: 1,
      remainingMs: 7000,
    });
  });

  test('holds for 20 s, and can be renewed', async () => {
    const { ann, bob, game } = await seated();
    await ann.act('ready', game);
    site.advance(20 * SECOND);
    expect(readiness(await bob.act('ready', game))).toEqual(['WAITING', false, true]);
    site.advance(15 * SECOND);
    await bob.act('ready', game);
    site.advance(15 * SECOND);
    expect((await ann.act('ready', game)).status).toBe('ACTIVE');
  });

  test('can be taken back', async () => {
    const { ann, bob, game } = await seated();
    await ann.act('ready', game);
    await ann.act('unready', game);
    expect(readiness(await bob.act('ready', game))).toEqual(['WAITING', false, true]);
  });
});

describe('a deadline', () => {
  test('lets a move in during the grace', async () => {
    const [ann, bob] = await site.players(2);
    const game = await startLive(ann, bob);
    await ann.throw(game, 'ROCK', 1);
    site.advance(game.remainingMs + GRACE - 1);
    expect((await bob.throw(game, 'PAPER', 1)).rounds).toEqual([
      { number: 1, weapons: ['ROCK', 'PAPER'], winnerSeat: 1 },
    ]);
  });

  test('costs the slow player the round, and their late move does not land in the next', async () => {
    const [ann, bob] = await site.players(2);
    const game = await startLive(ann, bob);
    await ann.throw(game, 'ROCK', 1);
    site.advance(game.remainingMs + GRACE);
    await expectRefusal(bob.throw(game, 'PAPER', 1), 'BAD_REQUEST', /next round is 2/);
    await expect
      .poll(() => bob.see(game))
      .toMatchObject({ rounds: [{ weapons: ['ROCK', null], winnerSeat: 0 }], myHiddenWeapons: [] });
  });

  test('abandons a game after three empty rounds, with nobody connected', async () => {
    const [ann, bob] = await site.players(2);
    const game = await startLive(ann, bob);
    for (const round of [1, 2, 3]) {
      site.advance(game.remainingMs + GRACE);
      await expect.poll(async () => (await ann.see(game)).rounds.length).toBe(round);
    }
    expect(await ann.see(game)).toMatchObject({ status: 'CANCELLED', endReason: 'ABANDONED' });
    expect(await ann.record()).toEqual({ wins: 0, losses: 0, draws: 0 });
  });

  test.each([
    ['passed during a restart', 90 * SECOND],
    ['is still far off after a restart', 3 * SECOND],
  ])('that %s starts the round afresh and keeps the choice made', async (_, away) => {
    const [ann, bob] = await site.players(2);
    const game = await startLive(ann, bob, { roundSeconds: 60 });
    await ann.throw(game, 'ROCK');
    await site.stop();
    site.advance(away);
    await site.start();
    await expect
      .poll(() => ann.see(game))
      .toMatchObject({ remainingMs: 62_000, rounds: [], myHiddenWeapons: ['ROCK'] });
  });

  test('of many games takes few connections, so that requests are not kept waiting', async () => {
    const games = 1000;
    const { id, version } = await startLive(...(await site.players(2)));
    await site.sql(
      `INSERT INTO games OVERRIDING SYSTEM VALUE
       SELECT (json_populate_record(games, json_build_object('id', 'copy' || n, 'position', -n))).*
       FROM games, generate_series(1, $2) AS n WHERE id = $1`,
      [id, games],
    );
    let borrowed = 0;
    site.node.deps.database.pool.on('acquire', () => (borrowed += 1));
    site.advance(2 * MINUTE);
    const untouched = () => site.sql(`SELECT FROM games WHERE id ~ '^copy' AND version = $1`, [version]);
    await expect.poll(untouched, { interval: 250 }).toHaveLength(0);
    expect(borrowed).toBeLessThan(games);
    await site.sql(`DELETE FROM games WHERE id ~ '^copy'`);
  });
});

test('once play has begun the way out is to resign, which is a loss that reveals nothing', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startLive(ann, bob);
  expect((await ann.throw(game, 'ROCK')).canCancel).toBe(true);
  await expectRefusal(bob.act('cancelGame', game), 'BAD_REQUEST', /resignGame/);
  expect(await bob.act('resignGame', game)).toMatchObject({
    endReason: 'RESIGNED',
    winner: { name: ann.name },
    rounds: [],
  });
  expect(await bob.record()).toEqual({ wins: 0, losses: 1, draws: 0 });
  const { weapons } = await bob.query('user', { name: ann.name }, 'weapons { thrown }');
  expect(weapons).toEqual([{ thrown: 0 }, { thrown: 0 }, { thrown: 0 }]);
});

test.each([
  ['an unlisted game', { listed: false }, false, 7 * DAY],
  ['a listed game', {}, false, HOUR],
  ['a listed game whose seat was taken', {}, true, MINUTE],
])('%s waits only so long', async (_, settings, joined, patience) => {
  const [ann, bob] = await site.players(2);
  const game = await ann.mutate('newLiveGame', settings);
  if (joined) await bob.act('joinGame', game);
  site.advance(patience - 1);
  expect((await ann.act('joinGame', game)).status).toBe('WAITING');
  site.advance(1);
  await expect.poll(async () => (await ann.see(game)).endReason).toBe('ABANDONED');
});
