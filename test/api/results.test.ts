import { chunk } from 'es-toolkit';
import { expect, onTestFinished, test } from 'vitest';
import { lockGames } from '@/db/games/read';
import { resign } from '@/lib/game/leave';
import { expectRefusal, expectTotalsToMatchGames } from '../support/expectations';
import { startCorrespondence, startLive } from '../support/games';
import { Site } from '../support/site';

async function siteOn() {
  const site = await new Site().start();
  onTestFinished(() => site.stop());
  return site;
}

test('a result that cannot be stored whole leaves the game as it was, and the move can be made again', async () => {
  const site = await siteOn();
  const [ann, bob] = await site.players(2);
  const game = await ann.throw(await startCorrespondence(ann, bob), 'PAPER');
  await site.sql('ALTER TABLE rivalries ADD CONSTRAINT obstacle CHECK (false)');
  await expectRefusal(bob.throw(game, 'ROCK'), 'INTERNAL_SERVER_ERROR');
  expect(site.errors).toMatchObject([{ err: { message: expect.stringContaining('obstacle') } }]);
  expect([(await bob.see(game)).status, (await ann.record()).wins]).toEqual(['ACTIVE', 0]);

  await site.sql('ALTER TABLE rivalries DROP CONSTRAINT obstacle');
  expect([(await bob.throw(game, 'ROCK')).status, (await ann.record()).wins]).toEqual(['FINISHED', 1]);
  await expectTotalsToMatchGames((text) => site.sql(text));
});

test('a game that cannot be ended harms none that end with it', async () => {
  const site = await siteOn();
  const pairs = chunk(await site.players(8), 2);
  const games = await Promise.all(
    pairs.map(async ([ann, bob]) => ann.throw(await startCorrespondence(ann, bob), 'PAPER')),
  );
  const stored = await site.sql('SELECT id, guest_id FROM games ORDER BY id = $1 DESC', [games[0].id]);
  await site.sql(`ALTER TABLE games ADD CHECK (id <> '${games[0].id}' OR status = 'ACTIVE')`);

  // In one turn, so that they share a batch.
  const endings = await Promise.allSettled(
    stored.map(({ id, guestId }) =>
      site.node.services.play.selectWeapon(guestId, id, { weapon: 'ROCK', round: 1 }),
    ),
  );
  expect(endings.map(({ value }) => value?.status)).toEqual([undefined, 'FINISHED', 'FINISHED', 'FINISHED']);
  await expectTotalsToMatchGames((text) => site.sql(text));
});

test('a game that ends within a larger transaction counts like any other', async () => {
  const site = await siteOn();
  const [ann, bob] = await site.players(2);
  const { id } = await startLive(ann, bob);
  await site.node.services.gameStore.transaction(async (transaction) => {
    const [game] = await lockGames(transaction.sql, [id]);
    return transaction.update(game, () => resign(game, game.hostId, site.now));
  });
  expect(await bob.record()).toEqual({ wins: 1, losses: 0, draws: 0 });
  await expectTotalsToMatchGames((text) => site.sql(text));
});
