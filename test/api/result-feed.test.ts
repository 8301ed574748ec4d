import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from 'es-toolkit';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '@/lib/time';
import { expectRefusal } from '../support/expectations';
import { beat, startCorrespondence } from '../support/games';
import { scratchDirectory } from '../support/scratch';
import { useSite } from '../support/site';

const site = useSite();
const ITEM = 'cursor game { id }';

const idsOf = (games) => games.map(({ id }) => id);
const listed = async (args) =>
  idsOf(await site.anyone.everyNode('finishedGames', { first: 2, ...args }, 'id'));
const heard = (feed) => feed.values.map(({ game }) => game.id);

async function lastCursor() {
  const { pageInfo } = await site.anyone.query('finishedGames', { last: 1 }, 'pageInfo { endCursor }');
  return pageInfo.endCursor;
}

test('results are listed by their end, from a time or a cursor, and cancelled games are not results', async () => {
  const [ann, bob] = await site.players(2);
  const slow = await ann.throw(await startCorrespondence(ann, bob), 'ROCK');
  await ann.act('cancelGame', await startCorrespondence(ann, bob));
  const early = await beat(ann, bob);
  const after = await lastCursor();
  site.advance(MINUTE);
  const since = site.now;
  const late = await beat(bob, ann);
  await bob.throw(slow, 'PAPER');

  expect(await listed()).toEqual(idsOf([early, late, slow]));
  expect(await site.anyone.everyNodeBackwards('finishedGames', { since, last: 1 }, 'id')).toEqual([
    { id: late.id },
    { id: slow.id },
  ]);
  expect([await listed({ since }), await listed({ after })]).toEqual([
    idsOf([late, slow]),
    idsOf([late, slow]),
  ]);
  expect(await listed({ since: '2031-01-01T00:00:00Z' })).toEqual([]);
});

test('a result from a node whose clock is behind joins the end, and hides none from `since`', async () => {
  const [ann, bob] = await site.players(2);
  site.advance(2 * MINUTE);
  const since = site.now;
  const first = await beat(ann, bob);
  const after = await lastCursor();
  site.advance(-MINUTE);
  const behind = await beat(ann, bob);
  site.advance(MINUTE);
  const last = await beat(ann, bob);
  expect([await listed({ after }), await listed({ since })]).toEqual([
    idsOf([behind, last]),
    idsOf([first, last]),
  ]);
});

test('a subscription starts now, or after a cursor, through a restart', async () => {
  const [ann, bob] = await site.players(2);
  const old = new Set(await listed());
  const live = await site.anyone.watch('gameFinished', {}, ITEM);
  await expect.poll(async () => (await beat(ann, bob)) && live.values.length).toBeGreaterThan(0);
  const [{ cursor: after, game }] = live.values;
  expect(old.has(game.id)).toBe(false);

  await beat(ann, bob);
  await site.stop();
  await site.start();
  const resumed = await site.anyone.watch('gameFinished', { after }, ITEM);
  await beat(bob, ann);
  const later = await listed({ after });
  await expect.poll(() => heard(resumed)).toEqual(later);
});

test('a reader who takes nothing is read no more than a page ahead, and then misses nothing', async () => {
  const after = await lastCursor();
  const feed = await site.node.services.resultFeed.follow(null, after);
  const [ann, bob] = await site.players(2);
  for (let turn = 0; turn < 35; turn += 1) await Promise.all(range(3).map(() => beat(ann, bob)));
  const expected = await listed({ after, first: 100 });

  const taken = [(await feed.next()).value.game];
  // What has not been read yet shows the change.
  await bob.mutate('setBot', { isBot: true }, 'reminders');
  while (taken.length < expected.length) taken.push((await feed.next()).value.game);
  expect(idsOf(taken)).toEqual(expected);
  expect(taken.filter(({ players }) => players[1].user.isBot)).toHaveLength(5);

  const waiting = feed.next();
  await feed.return();
  expect((await waiting).done).toBe(true);
});

test('a cursor that is malformed, of another list or of a longer feed is refused', async () => {
  const { pageInfo } = await site.anyone.query('allGames', { first: 1 }, 'pageInfo { endCursor }');
  const ahead = Buffer.from('["results",99999]').toString('base64url');
  for (const after of ['', 'mangled', pageInfo.endCursor, ahead]) {
    await expectRefusal(listed({ after }), 'BAD_USER_INPUT', /not a cursor/);
    const { errors } = await site.anyone.watch('gameFinished', { after }, ITEM);
    await expect.poll(() => errors).toMatchObject([{ extensions: { reason: 'BAD_CURSOR', field: 'after' } }]);
  }
});

test('the example prints each result once, through a restart of the site and of itself', async () => {
  const [ann, bob] = await site.players(2);
  const file = join(scratchDirectory(), `${ann.name}.cursor`);
  writeFileSync(file, await lastCursor());
  let output = '';
  function run() {
    const child = spawn(process.execPath, ['examples/results.mjs', file], {
      env: { ROSHAMBO_URL: site.url },
    });
    child.stdout.on('data', (text) => (output += text));
    onTestFinished(() => child.kill());
    return child;
  }
  const caughtUp = async () => expect.poll(() => readFileSync(file, 'utf8')).toBe(await lastCursor());

  const first = run();
  await beat(ann, bob);
  await caughtUp();
  await site.stop();
  await site.start();
  await beat(bob, ann);
  await caughtUp();
  first.kill();
  await once(first, 'close');
  await beat(ann, bob);
  run();

  const line = (winner, loser) => `${site.now.toISOString()} ${winner.name} 1, ${loser.name} 0\n`;
  await expect.poll(() => output).toBe(line(ann, bob) + line(bob, ann) + line(ann, bob));
});
