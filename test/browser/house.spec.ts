import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { Client } from '../support/client';
import { expectSoundLooks } from './support/looks';
import { pathOf, PHONE, test } from './support/online-table';

/** Plays a round, and checks its seal by hand as the page says to. */
async function expectSealToHold(page: Page, play: () => Promise<void>) {
  const details = page.getByTestId('seal');
  await expect(details).toHaveText('Sealed throw', { useInnerText: true });
  await details.getByText('Sealed throw').click();
  const seal = await details.getByRole('definition').first().textContent();
  await play();
  await expect(details).toContainText('Round 1 matched its seal');
  const text = await details.getByRole('definition').last().textContent();
  expect(text).toMatch(/^(ROCK|PAPER|SCISSORS):[0-9a-f]{64}$/);
  expect(createHash('sha256').update(text).digest('hex')).toBe(seal);
}

test('a player goes from the lobby’s ladder into a game whose throws are sealed', async ({ api, visit }) => {
  const table = await visit(await api.signUp(), '/lobby', {
    ...PHONE,
    viewport: { width: 360, height: 640 },
  });
  await table
    .panel('Beat the house')
    .getByRole('button', { name: /@Rocky/ })
    .click();
  await expect(table.side(1)).toContainText('House');
  await expect(table.arena).toBeInViewport({ ratio: 1 });
  await expectSealToHold(table.page, () => table.choose('Paper'));
});

test('the CPU seals its throws too', async ({ api, visit }) => {
  const table = await visit(api, '/cpu');
  await table.button('Start').click();
  await table.button('Pause').click();
  await expectSealToHold(table.page, () => table.button('Resume').click());
});

test('a lonely quick match offers the house, and a person who comes is still announced', async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer();
  const [ann, bob] = await new Client(server.url).signUpMany(2);
  const table = await visit(ann, '/lobby');
  await table.button('Quick match').click();
  await table.button('Play @Rocky').click();
  await table.expectPhase('countdown');
  await bob.mutate('quickMatch');
  await expect(table.notices).toContainText(`${bob.name} has joined your game`);
});

test('a long match is a chart with a CSV, ends with the habits, and a win leads up the ladder', async ({
  api,
  visit,
}) => {
  const ann = await api.signUp();
  async function play(opponent, watch) {
    const game = await ann.mutate('newLiveGame', { opponent, totalRounds: 120, roundSeconds: 60 });
    await ann.act('ready', game);
    const table = await watch?.(pathOf(game));
    for (let round = 1; round <= 120; round += 1)
      await ann.mutate('selectWeapon', { gameId: game.id, weapon: 'PAPER' }, 'id');
    return table ?? game;
  }
  const won = await play('@Rocky');
  const { page, panel, button, link } = await play('@Mind reader', (path) => visit(ann, path));

  await expect(panel('Running score')).toContainText('Round 120 of 120');
  await expect(panel('How predictable are you?')).toContainText('You throw paper every time.');
  await expectSoundLooks(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button('Download CSV').click()]);
  expect(
    (await readFile(await download.path(), 'utf8')).match(/^\d+,"PAPER","[A-Z]+",\d+,\d+/gm),
  ).toHaveLength(120);

  await page.getByRole('slider', { name: 'Round' }).fill('40');
  await button('Next').click();
  await expect(panel('Running score')).toContainText('Round 41 of 120');
  await expect(page.getByTestId('seal')).toContainText(/Round 41 (matched its|fits the) seal/);

  await link('New game').click();
  await expect(panel('Beat the house').getByRole('button', { name: /Beaten/ })).toHaveText([/@Rocky/]);
  await page.goto(pathOf(won));
  await page.getByRole('button', { name: 'Next: @Loopy' }).click();
  await expect(page).toHaveTitle(/vs @Loopy/);
});
