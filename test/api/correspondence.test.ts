import { expect, test } from 'vitest';
import { DAY } from '@/lib/time';
import { expectRefusal } from '../support/expectations';
import { beat, startCorrespondence } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();
const history = (game) =>
  site.anyone.query('gameHistory', { gameId: game.id }, 'message rounds { weapons winnerSeat }');

test('one player runs ahead, and nothing shows until the other has caught up', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startCorrespondence(ann, bob, 3);
  for (const weapon of ['ROCK', 'PAPER', 'SCISSORS']) await ann.throw(game, weapon);
  await expectRefusal(ann.throw(game, 'ROCK'), 'BAD_REQUEST', /every round/);
  await bob.throw(game, 'PAPER');
  expect(await bob.throw(game, 'PAPER')).toMatchObject({
    rounds: [],
    myNextRound: 3,
    myHiddenWeapons: ['PAPER', 'PAPER'],
    players: [
      { score: 0, hiddenMoves: 3 },
      { score: 0, hiddenMoves: 2 },
    ],
  });
  expect(await history(game)).toEqual({ message: expect.stringMatching(/not completed/), rounds: null });

  expect(await bob.throw(game, 'ROCK')).toMatchObject({
    status: 'FINISHED',
    winner: { name: bob.name },
    myHiddenWeapons: [],
  });
  expect((await history(game)).rounds.map(({ winnerSeat }) => winnerSeat)).toEqual([1, null, 1]);
  expect([await ann.record(), await bob.record()]).toEqual([
    { wins: 0, losses: 1, draws: 0 },
    { wins: 1, losses: 0, draws: 0 },
  ]);
});

test('a move that names its round can be sent again, even after the end, and counts once', async () => {
  const [ann, bob] = await site.players(2);
  const finished = await beat(ann, bob);
  expect((await bob.throw(finished, 'PAPER', 1)).version).toBe(finished.version);
  await expectRefusal(bob.throw(finished, 'ROCK', 1), 'CONFLICT');
  expect(await bob.record()).toEqual({ wins: 0, losses: 1, draws: 0 });
});

test('a cancelled game counts for nothing, and its weapons stay with their owner', async () => {
  const [ann, bob] = await site.players(2);
  const game = await startCorrespondence(ann, bob);
  await ann.throw(game, 'ROCK');
  expect(await bob.act('cancelGame', game)).toMatchObject({
    endReason: 'CANCELLED',
    rounds: [],
    myHiddenWeapons: [],
  });
  expect((await ann.see(game)).myHiddenWeapons).toEqual(['ROCK']);
  expect(await history(game)).toEqual({ message: expect.stringMatching(/cancelled/), rounds: null });
  expect(await ann.record()).toEqual({ wins: 0, losses: 0, draws: 0 });
});

test('14 days without a move abandon a game; a move starts them over', async () => {
  const [ann, bob] = await site.players(2);
  const [idle, slow] = [await startCorrespondence(ann, bob), await startCorrespondence(ann, bob)];
  site.advance(13 * DAY);
  await ann.throw(slow, 'ROCK');
  site.advance(DAY);
  await expect.poll(async () => (await ann.see(idle)).endReason).toBe('ABANDONED');
  expect((await bob.throw(slow, 'ROCK')).status).toBe('FINISHED');
});

test('an id is found whatever its case and spacing, and a wrong one is not', async () => {
  const [ann, bob] = await site.players(2);
  const { id } = await startCorrespondence(ann, bob);
  expect((await ann.see({ id: ` ${id.toUpperCase()} ` })).id).toBe(id);
  for (const wrong of ['0'.repeat(16), '', '\0', `${id}x`]) {
    await expectRefusal(ann.see({ id: wrong }), 'NOT_FOUND');
    await expectRefusal(ann.throw({ id: wrong }, 'ROCK'), 'NOT_FOUND');
    await expectRefusal(site.anyone.throw({ id: wrong }, 'ROCK'), 'UNAUTHENTICATED');
  }
});

test.each([
  ['weapon: LIZARD', ''],
  ['weapon: "rock"', ''],
  ['weapon: $weapon', '($weapon: Weapon!)'],
])('%s is refused with the three weapons named, on both transports', async (argument, variables) => {
  const query = `mutation ${variables} { selectWeapon(gameId: "x", ${argument}) { id } }`;
  for (const transport of [site.anyone, await site.anyone.connect()]) {
    const { errors } = await transport.send(query, { weapon: 'SPOCK' });
    expect(errors[0].message).toMatch(/ROCK, PAPER or SCISSORS/);
  }
});

test('a cancelled challenge still says whether it had been accepted', async () => {
  const [ann, bob] = await site.players(2);
  const games = [await startCorrespondence(ann, bob), await startCorrespondence(ann, bob)];
  await bob.act('joinGame', games[0]);
  for (const game of games) await bob.act('cancelGame', game);
  const seen = await Promise.all(games.map(({ id }) => ann.query('game', { id }, 'accepted')));
  expect(seen).toEqual([{ accepted: true }, { accepted: false }]);
});
