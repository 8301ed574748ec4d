import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { noop } from 'es-toolkit';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { HOUSE } from '@/lib/house/roster';
import { sealOf } from '@/lib/seal';
import { Client } from '../support/client';
import { beat } from '../support/games';
import { scratchDirectory } from '../support/scratch';
import { launch, ServerProcess } from '../support/server-process';
import { freshStorage, Site } from '../support/site';
import { Cup } from '../support/tournaments';

let server;
beforeAll(async () => {
  server = await ServerProcess.start({ ...(await freshStorage()), RATE_LIMITS: 'on' });
});
afterAll(() => server.remove());

test('both example bots play the whole ladder on the default limits', { timeout: 480_000 }, async () => {
  const bots = [
    ['python3', 'examples/bot.py'],
    [process.execPath, 'examples/bot.mjs'],
  ].map((command) => launch(['--ladder'], { command, env: { ROSHAMBO_URL: server.url } }));
  for (const bot of bots) {
    expect(await bot.exited, bot.output).toBe(0);
    const rows = [...bot.output.matchAll(/^(@.*?) +(\d+) +(\d+) +(\d+)$/gm)];
    expect(
      rows.map(([, name, ...counts]) => [name, counts.reduce((sum, count) => sum + Number(count), 0)]),
    ).toEqual(HOUSE.map(({ name }) => [name, 1000]));
  }
});

/** Another address for a site. `silence` makes its open connections drop all that they are sent. */
async function relayTo(url) {
  const sockets = [];
  const relay = createServer((client) => {
    const server = connect(new URL(url).port, '127.0.0.1');
    sockets.push(client.on('error', noop), server.on('error', noop));
    client.pipe(server).pipe(client);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void (relay.close(), sockets.forEach((socket) => socket.destroy())));
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    silence: () => sockets.forEach((socket) => socket.unpipe().resume()),
  };
}

test('the bots join a tournament, and the examples carry on after their connections go silent', async () => {
  const site = await new Site().start();
  onTestFinished(() => site.stop());
  const [ann, bob, cat] = await site.players(3);
  const { code } = await Cup.open(ann, []);
  const relay = await relayTo(site.url);
  const run = (...command) => {
    const example = launch([], { command, env: { ROSHAMBO_URL: relay.url } });
    onTestFinished(() => example.child.kill());
    return example;
  };
  const results = run(process.execPath, 'examples/results.mjs', join(scratchDirectory(), 'cursor'));
  const bots = { Py: ['python3', 'examples/bot.py'], Js: [process.execPath, 'examples/bot.mjs'] };
  const challengeBots = async () => {
    for (const opponent of Object.keys(bots)) {
      const game = await ann.mutate('newLiveGame', { opponent });
      await expect.poll(async () => (await ann.see(game)).players[1]?.ready).toBe(true);
      await ann.act('cancelGame', game);
    }
  };

  for (const [name, command] of Object.entries(bots)) {
    const lost = run(...command, '--join', 'NOSUCH');
    const bot = run(...command, name, '--join', code.toLowerCase());
    expect([await lost.exited, lost.output]).toEqual([1, expect.stringMatching(/\nhttp:.*tournament.*\n$/)]);
    await expect.poll(() => bot.output).toContain('Joined Cup');
    const token = bot.output.match(/TOKEN=(\S+)/)[1];
    expect(await ann.with({ token }).query('tournament', { code }, 'me { user { name } }')).toEqual({
      me: { user: { name } },
    });
  }
  await challengeBots();
  await expect.poll(() => beat(ann, bob).then(() => results.output)).toContain(bob.name);

  relay.silence();
  await beat(ann, cat);
  await challengeBots();
  await expect.poll(() => results.output).toContain(cat.name);
});

test('the house keeps its seal through kill -9, and plays on', async () => {
  const ann = await new Client(server.url).signUp();
  const { id } = await ann.mutate('newLiveGame', {
    opponent: '@Mind reader',
    totalRounds: 3,
    roundSeconds: 60,
  });
  await ann.act('ready', { id });
  const play = (round) =>
    ann.mutate('selectWeapon', { gameId: id, weapon: 'ROCK', round }, 'status seal lastRound { sealedText }');
  const { seal } = await play(1);

  await server.stop('SIGKILL');
  await server.start();
  expect(await ann.query('game', { id }, 'seal')).toEqual({ seal });
  expect(sealOf((await play(2)).lastRound.sealedText)).toBe(seal);
  expect((await play(3)).status).toBe('FINISHED');
});
