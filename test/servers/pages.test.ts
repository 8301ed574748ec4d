import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Client } from '../support/client';
import { eventually } from '../support/expectations';
import { startLive } from '../support/games';
import { ServerProcess } from '../support/server-process';
import { freshStorage } from '../support/site';

let server, anyone;
beforeAll(async () => {
  const NODE_OPTIONS = `--max-old-space-size=200 --require "${resolve('test/support/page-thread-faults.cjs')}"`;
  server = await ServerProcess.start({ ...(await freshStorage()), NODE_OPTIONS });
  anyone = new Client(server.url);
});
afterAll(() => server.remove());

const statusOf = async (path) => (await anyone.fetch(path)).status;

test.each(['br', 'gzip'])('a script is served as %s, to be kept for good', async (encoding) => {
  const [path] = (await (await anyone.fetch('/')).text()).match(/\/_next\/static\/[^"]+\.js/);
  const response = await anyone.fetch(path, { headers: { 'accept-encoding': encoding } });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-encoding': encoding,
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
  });
  expect(await response.text()).toBe(readFileSync(path.replace('/_next', '.next'), 'utf8'));
});

test.each([
  ['exit', /ended with code 7/],
  ['heap', /ERR_WORKER_OUT_OF_MEMORY/],
])(
  'the thread that renders pages is replaced after a fault of %s, while games go on',
  async (fault, cause) => {
    const [ann, bob] = await anyone.signUpMany(2);
    const game = await startLive(ann, bob, { scoreLimit: 1 });
    const feed = await bob.watch('gameUpdated', { gameId: game.id });
    await ann.throw(game, 'ROCK');

    expect(await statusOf(`/?fault=${fault}`)).toBe(503);
    await expect.poll(() => server.run.output).toMatch(cause);
    expect(await statusOf(`/games/${game.id}`)).toBe(200);
    await bob.throw(game, 'PAPER');
    await expect.poll(feed.latest).toMatchObject({ winner: { name: bob.name } });
    await feed.socket.close();
  },
);

test('the server stops in good order if that thread keeps ending', async () => {
  const socket = await anyone.connect();
  await eventually(() =>
    statusOf('/?fault=exit').then(
      () => !server.running,
      () => true,
    ),
  );
  expect([await server.run.exited, (await socket.closed).code]).toEqual([1, 1001]);
  expect(server.run.output).toMatch(/ended 5 times in a minute/);
});
