import { expect, onTestFinished, test } from 'vitest';
import { freshName } from '../support/client';
import { eventually } from '../support/expectations';
import { startCorrespondence } from '../support/games';
import { launch } from '../support/server-process';
import { useSite } from '../support/site';

const site = useSite();

test.each([
  ['python3', 'examples/bot.py'],
  [process.execPath, 'examples/bot.mjs'],
])('%s %s signs up, accepts challenges, and plays on after a restart of the server', async (...command) => {
  const name = freshName('bot');
  const bot = launch([name], {
    command,
    env: { ROSHAMBO_URL: site.url },
  });
  onTestFinished(() => bot.child.kill());
  await eventually(() => bot.output.includes('ROSHAMBO_TOKEN='));
  const [ann] = await site.players(1);
  expect(await ann.query('user', { name }, 'isBot')).toEqual({ isBot: true });
  const botHasChosen = (game, count) =>
    eventually(async () => (await ann.see(game).catch(() => null))?.players[1]?.hiddenMoves === count);

  const live = await ann.mutate('newLiveGame', { opponent: name, scoreLimit: 99, roundSeconds: 60 });
  await ann.act('ready', live);
  await botHasChosen(live, 1);

  await site.stop();
  await site.start();
  await eventually(() => ann.throw(live, 'ROCK', 1).catch(() => null));
  await botHasChosen(live, 1);
  const { rounds } = await ann.throw(live, 'ROCK', 2);
  expect(rounds[1].weapons).toEqual(['ROCK', 'PAPER']);
  await botHasChosen(await startCorrespondence(ann, { name }, 3), 3);
  expect(bot.child.exitCode).toBeNull();
});
