import { range } from 'es-toolkit';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../support/client';
import { eventually } from '../support/expectations';
import { ServerProcess } from '../support/server-process';
import { freshStorage, Site } from '../support/site';

const PAPER = `function choose() { return 'PAPER' }`;

/** Against paper alone, it is busy within a built-in, where no step is counted. */
const STALLER = `function choose(history) {
  if (history.length === 50 && history.every((round) => round.theirs === 'PAPER')) {
    const all = new Uint8Array(8e6);
    for (;;) all.sort();
  }
  return 'ROCK';
}`;

test('the queue goes on after kill -9, and the wall clock ends a bot that no budget can', async () => {
  const server = await ServerProcess.start(await freshStorage());
  onTestFinished(() => server.remove());
  const anyone = new Client(server.url);
  const [ann, bob] = await anyone.signUpMany(2);
  await ann.mutate('publishBot', { name: 'Staller', source: STALLER }, 'version');
  await bob.mutate('publishBot', { name: 'Paper', source: PAPER }, 'version');
  await server.stop('SIGKILL');
  await server.start();

  const see = (name) =>
    ann.query('hostedBot', { name }, 'pending played results(first: 1) { nodes { lost stop { reason } } }');
  await eventually(async () => (await see('Paper')).pending + (await see('Staller')).pending === 0);
  expect(await see('Staller')).toEqual({
    pending: 0,
    played: 6,
    results: { nodes: [{ lost: 1000, stop: { reason: 'BOT_TOO_SLOW' } }] },
  });
});

test('more authors than there are connections can wait for the league, and the site still answers', async () => {
  const site = await new Site().start();
  onTestFinished(() => site.stop());
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  const changes = range(20).map(() => site.node.services.botLeague.change(() => answered));
  const league = await site.anyone.query('botLeague', {}, 'totalCount').finally(answer);
  expect(league).toEqual({ totalCount: 0 });
  await Promise.all(changes);
});
