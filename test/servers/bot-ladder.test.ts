import { expect, onTestFinished, test } from 'vitest';
import { HOUSE } from '@/lib/house/roster';
import { sealOf } from '@/lib/seal';
import { Client } from '../support/client';
import { launch, ServerProcess } from '../support/server-process';

test.each([
  ['python3', 'examples/bot.py'],
  [process.execPath, 'examples/bot.mjs'],
])('%s %s plays the whole ladder on the default limits', async (...command) => {
  const server = await ServerProcess.start({ RATE_LIMITS: 'on' });
  onTestFinished(() => server.remove());
  const bot = launch(['--ladder'], { command, env: { ROSHAMBO_URL: server.url } });
  expect(await bot.exited, bot.output).toBe(0);
  const rows = [...bot.output.matchAll(/^(@.*?) +(\d+) +(\d+) +(\d+)$/gm)];
  expect(
    rows.map(([, name, ...counts]) => [name, counts.reduce((sum, count) => sum + Number(count), 0)]),
  ).toEqual(HOUSE.map(({ name }) => [name, 1000]));
});

test('the house keeps its seal through kill -9, and plays on', async () => {
  const server = await ServerProcess.start();
  onTestFinished(() => server.remove());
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
