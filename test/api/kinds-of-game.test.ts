import { expect, test } from 'vitest';
import { expectRefusal } from '../support/expectations';
import { startLive } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();

test('a friendly game leaves everything about its players as it was, and so will its rematch', async () => {
  const [ann, bob] = await site.players(2);
  const profile = () =>
    ann.query(
      'user',
      { name: bob.name },
      'wins streak rating { value deviation } weapons { thrown } headToHead { losses }',
    );
  const before = await profile();
  const game = await ann.throw(await ann.mutate('newGame', { opponent: bob.name, friendly: true }), 'ROCK');
  expect(await bob.throw(game, 'PAPER')).toMatchObject({
    winner: { name: bob.name },
    unratedReason: expect.stringContaining('friendly'),
  });
  expect(await profile()).toEqual(before);
  expect(await bob.mutate('rematch', { gameId: game.id }, 'friendly')).toEqual({ friendly: true });
});

test('a long match counts, gives its latest rounds on request, and has a rematch of its kind', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startLive(ann, bob, { totalRounds: 4 });
  expect(game).toMatchObject({ format: 'LIVE', scoreLimit: null, totalRounds: 4 });
  for (const round of [1, 2, 3, 4])
    await Promise.all([ann.throw(game, 'ROCK', round), bob.throw(game, 'SCISSORS', round)]);
  expect(
    await ann.query('game', { id: game.id }, 'endReason seal rounds(last: 2) { number sealedText }'),
  ).toEqual({
    endReason: 'ALL_ROUNDS_PLAYED',
    seal: null,
    rounds: [
      { number: 3, sealedText: null },
      { number: 4, sealedText: null },
    ],
  });
  await expectRefusal(
    ann.query('game', { id: game.id }, 'rounds(last: -1) { number }'),
    'BAD_USER_INPUT',
    /last/,
  );
  expect((await ann.record()).wins).toBe(1);
  expect(await bob.act('rematch', game)).toMatchObject({ format: 'LIVE', scoreLimit: null, totalRounds: 4 });
});

test.each([
  [{ scoreLimit: 3, totalRounds: 10 }, /not both/],
  [{ totalRounds: 1001 }, /1000/],
  [{ totalRounds: 0 }, /totalRounds/],
])('a live game of %o is refused', async (settings, message) => {
  const [ann] = await site.players(1);
  await expectRefusal(ann.mutate('newLiveGame', settings), 'BAD_USER_INPUT', message);
});

test.each([{ friendly: true }, { totalRounds: 3 }])(
  'quickMatch passes over an open game of %o',
  async (settings) => {
    const [ann, bob] = await site.players(2);
    const open = await ann.mutate('newLiveGame', settings);
    const found = await bob.mutate('quickMatch');
    expect([found.id === open.id, found.players.length, found.scoreLimit]).toEqual([false, 1, 3]);
    await bob.act('cancelGame', found);
  },
);
