import { countBy, range } from 'es-toolkit';
import { beforeEach, describe, expect, test } from 'vitest';
import { HOUR, SECOND } from '@/lib/time';
import { expectRefusal } from '../support/expectations';
import { beat, startCorrespondence, startLive } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();
const openIds = async () =>
  (await site.anyone.query('lobby', {}, 'openGames { id }')).openGames.map(({ id }) => id);
const names = (game) => game.players.map(({ user }) => user.name);

// Empties the lobby.
beforeEach(() => site.advance(HOUR));

describe('quick match', () => {
  test('makes ten games of twenty callers at once', async () => {
    const games = await Promise.all((await site.players(20)).map((player) => player.mutate('quickMatch')));
    expect(Object.values(countBy(games, ({ id }) => id))).toEqual(Array(10).fill(2));
  });

  test('gives the same game again, open or paired', async () => {
    const [ann, bob] = await site.players(2);
    const ids = [];
    for (const player of [ann, ann, bob, bob, ann]) ids.push((await player.mutate('quickMatch')).id);
    expect(new Set(ids).size).toBe(1);
  });

  test("takes the oldest default game and cancels the caller's own", async () => {
    const [custom, first, second, ann] = await site.players(4);
    await custom.mutate('newLiveGame', { scoreLimit: 5 });
    const [oldest, , own] = [
      await first.mutate('newLiveGame'),
      await second.mutate('newLiveGame'),
      await ann.mutate('newLiveGame'),
    ];
    expect((await ann.mutate('quickMatch')).id).toBe(oldest.id);
    expect((await ann.see(own)).status).toBe('CANCELLED');
  });

  test('pairs bots only with bots', async () => {
    const [bot, otherBot] = [await site.anyone.signUp({ isBot: true }), await site.anyone.signUp()];
    await otherBot.mutate('setBot', { isBot: true }, 'user { isBot }');
    const [ann, bob] = await site.players(2);
    for (const player of [bot, ann]) expect(names(await player.mutate('quickMatch'))).toEqual([player.name]);
    expect(names(await bob.mutate('quickMatch'))).toEqual([ann.name, bob.name]);
    expect(names(await otherBot.mutate('quickMatch'))).toEqual([bot.name, otherBot.name]);
  });
});

describe('the lobby', () => {
  test('lists one game a host, and never a private or reserved one', async () => {
    const [ann, bob] = await site.players(2);
    const replaced = await ann.mutate('newLiveGame');
    const current = await ann.mutate('newLiveGame', { scoreLimit: 1 });
    await ann.mutate('newLiveGame', { listed: false });
    await ann.mutate('newLiveGame', { opponent: bob.name });
    expect(await openIds()).toEqual([current.id]);
    expect((await ann.see(replaced)).status).toBe('CANCELLED');
  });

  test('keeps a game while its host has a socket, and for 30 s more', async () => {
    const [ann, bob, cat] = await site.players(3);
    const socket = await ann.connect();
    const attended = await ann.mutate('newLiveGame', { scoreLimit: 1 });
    await bob.mutate('newLiveGame');
    site.advance(30 * SECOND);
    await expect.poll(openIds).toEqual([attended.id]);
    expect((await cat.mutate('quickMatch')).players).toHaveLength(1);

    await socket.close();
    await expect.poll(() => cat.query('lobby', {}, 'playersOnline')).toEqual({ playersOnline: 0 });
    site.advance(29 * SECOND);
    expect(await openIds()).toContain(attended.id);
    site.advance(SECOND);
    expect(await openIds()).toEqual([]);
  });

  test('keeps a game while its host polls over HTTP, and for 30 s more', async () => {
    const [ann] = await site.players(1);
    const game = await ann.mutate('quickMatch');
    for (let polls = 0; polls < 3; polls += 1) {
      await ann.see(game);
      site.advance(29 * SECOND);
      expect(await openIds()).toEqual([game.id]);
    }
    site.advance(SECOND);
    expect(await openIds()).toEqual([]);
    await ann.see(game);
    expect((await (await site.anyone.signUp()).mutate('quickMatch')).id).toBe(game.id);
  });
});

describe('limits', () => {
  test.each([
    ['newLiveGame', { scoreLimit: 0 }, /1 to 99/],
    ['newLiveGame', { scoreLimit: 100 }, /1 to 99/],
    ['newLiveGame', { roundSeconds: 61 }, /1 to 60/],
    ['newGame', { totalRounds: 100 }, /1 to 99/],
  ])('%s refuses %j', async (mutation, settings, message) => {
    const [ann, bob] = await site.players(2);
    await expectRefusal(ann.mutate(mutation, { opponent: bob.name, ...settings }), 'BAD_USER_INPUT', message);
  });

  test('nobody plays themselves', async () => {
    const [ann] = await site.players(1);
    await expectRefusal(
      ann.mutate('newLiveGame', { opponent: ann.name.toUpperCase() }),
      'BAD_USER_INPUT',
      /yourself/,
    );
  });

  test('twenty challenges wait for one player; accepting one is stored, and makes room', async () => {
    const [target, late, ...others] = await site.players(9);
    const sent = await Promise.allSettled(
      others.flatMap((host) => [1, 2, 3].map(() => startCorrespondence(host, target))),
    );
    expect(sent.flatMap(({ reason }) => reason?.reason ?? [])).toEqual(['OPPONENT_OVERBOOKED']);
    await expectRefusal(
      late.mutate('newLiveGame', { opponent: target.name }),
      'BAD_REQUEST',
      /20 challenges/,
    );

    const { id } = sent.find(({ value }) => value).value;
    expect(await target.query('game', { id }, 'accepted')).toEqual({ accepted: false });
    await target.act('joinGame', { id });
    expect(await target.query('game', { id }, 'accepted')).toEqual({ accepted: true });
    expect((await startCorrespondence(late, target)).status).toBe('ACTIVE');
  });

  test('three unanswered challenges, even when sent at once; an answer makes room', async () => {
    const [ann, bob] = await site.players(2);
    const results = await Promise.allSettled(range(6).map(() => startCorrespondence(ann, bob, 2)));
    expect(countBy(results, ({ reason }) => reason?.code ?? 'made')).toEqual({ made: 3, BAD_REQUEST: 3 });
    await bob.throw(results.find(({ value }) => value).value, 'ROCK');
    expect((await ann.mutate('newLiveGame', { opponent: bob.name })).invited).toEqual({ name: bob.name });
  });

  test('a hundred unfinished games', async () => {
    const [ann] = await site.players(1);
    const games = await Promise.all(range(100).map(() => ann.mutate('newLiveGame', { listed: false }, 'id')));
    await expectRefusal(ann.mutate('quickMatch'), 'BAD_REQUEST', /100/);
    await ann.act('cancelGame', games[0]);
    expect((await ann.mutate('quickMatch')).status).toBe('WAITING');
  });
});

describe('a rematch', () => {
  async function resigned(winner, loser) {
    return loser.act('resignGame', await startLive(winner, loser, { scoreLimit: 7 }));
  }

  test('keeps the settings, puts the caller first and carries the sets', async () => {
    const [ann, bob] = await site.players(2);
    const first = await resigned(ann, bob);
    const offer = await bob.act('rematch', first);
    expect(offer).toMatchObject({
      status: 'WAITING',
      scoreLimit: 7,
      roundSeconds: 60,
      invited: { name: ann.name },
    });
    expect((await ann.see(first)).rematchId).toBe(offer.id);
    expect(names(await ann.act('rematch', first))).toEqual([bob.name, ann.name]);
    for (const player of [ann, bob]) await player.act('ready', offer);
    expect((await bob.act('resignGame', offer)).players.map(({ setsWon }) => setsWon)).toEqual([0, 2]);
  });

  test.each([
    ['live', resigned],
    ['correspondence', beat],
  ])('asked for by both at once is one %s game', async (_, finish) => {
    const players = await site.players(2);
    const game = await finish(...players);
    const [one, other] = await Promise.all(players.map((player) => player.act('rematch', game)));
    expect([one.id, (await site.anyone.see(one)).players.length]).toEqual([other.id, 2]);
  });

  test('that was declined or cancelled can be offered again from either game, and the offers meet', async () => {
    const [ann, bob] = await site.players(2);
    const game = await resigned(ann, bob);
    const declined = await bob.act('cancelGame', await ann.act('rematch', game));
    expect((await ann.see(game)).rematchId).toBeNull();
    const cancelled = await ann.act('rematch', declined);
    await bob.act('joinGame', cancelled);
    await ann.act('cancelGame', cancelled);

    const offer = await bob.act('rematch', cancelled);
    const met = await ann.act('rematch', game);
    expect([met.id, met.players.map(({ setsWon }) => setsWon)]).toEqual([
      offer.id,
      game.players.map(({ setsWon }) => setsWon).reverse(),
    ]);
  });

  test('needs an ended game of two, and one of its players', async () => {
    const [ann, bob, cat] = await site.players(3);
    await expectRefusal(ann.act('rematch', await startLive(ann, bob)), 'BAD_REQUEST');
    await expectRefusal(
      ann.act('rematch', await ann.act('cancelGame', await ann.mutate('newLiveGame'))),
      'BAD_REQUEST',
    );
    await expectRefusal(cat.act('rematch', await beat(ann, bob)), 'FORBIDDEN');
  });
});
