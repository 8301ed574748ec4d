import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/expectations';
import { startCorrespondence } from '../support/games';
import { launch } from '../support/server-process';
import { useSite } from '../support/site';

const site = useSite();

test('examples/bot.mjs signs up, accepts challenges, and plays on after a restart of the server', async () => {
  const bot = launch(['Example Bot'], {
    command: [process.execPath, 'examples/bot.mjs'],
    env: { ROSHAMBO_URL: site.url },
  });
  onTestFinished(() => bot.child.kill());
  await eventually(() => bot.output.includes('ROSHAMBO_TOKEN='));
  const [ann] = await site.players(1);
  expect(await ann.query('user', { name: 'Example Bot' }, 'isBot')).toEqual({ isBot: true });
  const botHasChosen = (game, count) =>
    eventually(async () => (await ann.see(game).catch(() => null))?.players[1]?.hiddenMoves === count);

  const live = await ann.mutate('newLiveGame', { opponent: 'Example Bot', scoreLimit: 99, roundSeconds: 60 });
  await ann.act('ready', live);
  await botHasChosen(live, 1);

  await site.stop();
  await site.start();
  await eventually(() => ann.throw(live, 'ROCK', 1).catch(() => null));
  await botHasChosen(live, 1);
  await botHasChosen(await startCorrespondence(ann, { name: 'Example Bot' }, 3), 3);
  expect(bot.child.exitCode).toBeNull();
});
