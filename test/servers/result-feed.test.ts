import { chunk, range } from 'es-toolkit';
import pg from 'pg';
import { expect, inject, onTestFinished, test } from 'vitest';
import { expectTotalsToMatchGames } from '../support/expectations';
import { beat, startCorrespondence } from '../support/games';
import { createDatabase } from '../support/postgres';
import { Site } from '../support/site';

async function startNodes() {
  const DATABASE_URL = await createDatabase(inject('postgresUrl'));
  const nodes = [await new Site().start({ DATABASE_URL }), await new Site().start({ DATABASE_URL })];
  onTestFinished(() => Promise.all(nodes.map((node) => node.stop())));
  await beat(...(await nodes[0].players(2)));
  const { pageInfo } = await nodes[0].anyone.query('finishedGames', {}, 'pageInfo { endCursor }');
  const after = pageInfo.endCursor;
  const feeds = await Promise.all(
    nodes.map(({ anyone }) => anyone.watch('gameFinished', { after }, 'game { id }')),
  );
  return {
    nodes,
    after,
    DATABASE_URL,
    heard: () => feeds.map(({ values }) => values.map(({ game }) => game.id)),
  };
}

test('an ending that commits after a later one is not skipped', async () => {
  const {
    nodes: [one, other],
    heard,
    DATABASE_URL,
  } = await startNodes();
  const [ann, bob] = await one.players(2);
  const slow = await ann.throw(await startCorrespondence(ann, bob), 'ROCK');
  // Bots share no row of the standings with people, so they need not wait for the ending that is held.
  const bots = await Promise.all(range(2).map(() => other.anyone.signUp({ isBot: true })));

  // Holds one ending at its commit, with all its rows written.
  const gate = new pg.Client(DATABASE_URL);
  await gate.connect();
  onTestFinished(() => gate.end());
  await gate.query(`
    CREATE FUNCTION wait_at_gate() RETURNS trigger LANGUAGE plpgsql
      AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER gate AFTER INSERT ON feed_entries INITIALLY DEFERRED FOR EACH ROW
      WHEN (NEW.game_id = '${slow.id}') EXECUTE FUNCTION wait_at_gate();
    SELECT pg_advisory_lock(1)`);
  const ending = bob.throw(slow, 'PAPER');
  await expect.poll(() => other.sql('SELECT FROM pg_locks WHERE objid = 1 AND NOT granted')).toHaveLength(1);

  const quick = await beat(...bots);
  await expect.poll(heard).toEqual([[quick.id], [quick.id]]);
  await gate.query('SELECT pg_advisory_unlock(1)');
  await ending;
  await expect.poll(heard).toEqual([
    [quick.id, slow.id],
    [quick.id, slow.id],
  ]);
});

test('of many endings at once on two nodes, every reader gets each once and in one order', async () => {
  const { nodes, after, heard } = await startNodes();
  const pairs = chunk(await nodes[0].players(24), 2);
  const games = await Promise.all(
    pairs.map(async (pair, index) => {
      const [host, guest] = pair.map((player) => player.with({ url: nodes[index % 2].url }));
      const played = [];
      for (const turn of range(8)) {
        played.push(await beat(host, guest));
        await host.mutate('setBot', { isBot: turn % 2 === 0 }, 'reminders');
      }
      return played;
    }),
  );
  const order = (await nodes[1].anyone.everyNode('finishedGames', { after }, 'id')).map(({ id }) => id);
  expect(order.toSorted()).toEqual(
    games
      .flat()
      .map(({ id }) => id)
      .sort(),
  );
  await expect.poll(heard).toEqual([order, order]);
  await expectTotalsToMatchGames((text) => nodes[0].sql(text));
  expect(nodes.flatMap(({ errors }) => errors)).toEqual([]);
});
