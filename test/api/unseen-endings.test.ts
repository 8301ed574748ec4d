import { expect, test } from 'vitest';
import { DAY } from '@/lib/time';
import { beat, startCorrespondence, startLive } from '../support/games';
import { useSite } from '../support/site';

const site = useSite();
const ENDING = 'id endReason endedBy { name }';
const unseenBy = async (player) =>
  (await player.query('viewer', {}, `unseenEndings { ${ENDING} }`)).unseenEndings;
const markSeen = (player, game) => player.mutate('markEndingSeen', { gameId: game.id }, null);
const challenge = (ann, bob) => ann.mutate('newLiveGame', { opponent: bob.name });

test('a result waits for each player until they have seen it, on every device', async () => {
  const [ann, bob] = await site.players(2);
  const elsewhere = await ann.watch('unseenEndingsUpdated', {}, 'id');
  await expect.poll(elsewhere.latest).toEqual([]);
  const game = await beat(ann, bob);
  await expect.poll(elsewhere.latest).toEqual([{ id: game.id }]);

  expect([await markSeen(ann, game), await markSeen(ann, game)]).toEqual([true, false]);
  await expect.poll(elsewhere.latest).toEqual([]);
  expect(await unseenBy(bob)).toEqual([{ id: game.id, endReason: 'ALL_ROUNDS_PLAYED', endedBy: null }]);
  expect((await ann.see(game)).version).toBe(game.version);
});

test.each([
  ['declines', challenge, 'cancelGame', 'CANCELLED'],
  ['cancels', startCorrespondence, 'cancelGame', 'CANCELLED'],
  ['resigns', startLive, 'resignGame', 'RESIGNED'],
])('when one player %s, the other is told who did', async (_, start, mutation, endReason) => {
  const [ann, bob] = await site.players(2);
  const game = await bob.act(mutation, await start(ann, bob));
  expect(await unseenBy(ann)).toEqual([{ id: game.id, endReason, endedBy: { name: bob.name } }]);
  expect(await unseenBy(bob)).toEqual([]);
});

test('a challenge that expires waits for both, unless one is a bot', async () => {
  const ann = await site.anyone.signUp();
  const bot = await site.anyone.signUp({ isBot: true });
  const game = await challenge(bot, ann);
  site.advance(7 * DAY);
  await expect.poll(() => unseenBy(ann)).toEqual([{ id: game.id, endReason: 'ABANDONED', endedBy: null }]);
  expect(await unseenBy(bot)).toEqual([]);
});
