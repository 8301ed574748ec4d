import { expect, type Page, test } from '@playwright/test';
import { Client, freshName } from '../support/client';
import { beat, playOut, startCorrespondence } from '../support/games';
import { panel } from './support/account-page';
import { expectSoundLooks } from './support/looks';
import { signInAs } from './support/sign-in';

const api = new Client(process.env.BASE_URL);

const figure = (page: Page, label: string) =>
  page
    .locator('dl > div')
    .filter({ has: page.getByText(label, { exact: true }) })
    .getByRole('definition');

test('a player’s page tells their story, and keeps a hidden weapon out of it', async ({ page }) => {
  const [star, rival] = [await api.signUp({ name: freshName('W'.repeat(16)) }), await api.signUp()];
  await beat(star, rival);
  await beat(star, rival);
  await playOut(star, rival, ['ROCK', 'PAPER']);
  const last = await beat(star, rival);
  await star.throw(await startCorrespondence(star, rival), 'PAPER');
  const { ratingHistory } = await api.query('user', { name: star.name }, 'ratingHistory { rating }');
  const ratings = ratingHistory.map(({ rating }) => rating);

  await signInAs(page, rival);
  for (const path of ['/leaderboard', `/players/${rival.name}`, `/players/${star.name}`]) {
    await page.goto(path);
    await expect(page.getByRole('link', { name: 'Watch the game' })).toBeVisible();
    await expect(page.getByRole('table').or(figure(page, 'Record'))).toHaveCount(0);
  }
  await page.getByText('Show them anyway').click();
  await expect(figure(page, 'Record').first()).toHaveText('3–1–0');

  for (const { id } of await api.everyNode('pastGames', { name: rival.name }, 'id'))
    await rival.mutate('markEndingSeen', { gameId: id }, '');
  await page.goto(`/players/${star.name.toLowerCase()}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(star.name);
  await expect(figure(page, 'Rank')).toHaveText([/^#\d+$/, 'Win ratio 75%']);
  await expect(figure(page, 'Record')).toHaveText(['3–1–0', '3 wins, 1 loss, 0 draws']);
  await expect(figure(page, 'Rating')).toContainText([String(ratings[3]), 'Not settled yet']);
  await expect(figure(page, 'Streak')).toHaveText(['1', 'Best: 2 wins in a row']);
  await expect(panel(page, 'Head to head').getByRole('definition')).toHaveText(['1', '0', '3']);
  await expect(panel(page, 'Weapons').getByRole('listitem')).toHaveText([
    /Rock 25% of 4 throws\s*0 won, 0 drawn, 1 lost/,
    /Paper 0% of 4 throws/,
    /Scissors 75% of 4 throws\s*3 won, 0 drawn, 0 lost/,
  ]);

  await expect(page.getByRole('figure')).toHaveAccessibleName(
    new RegExp(`^From 1500 to ${ratings[3]} over 4 rated games`),
  );
  await page.getByText('Every rating').click();
  await expect(panel(page, 'Rating over time').getByRole('listitem')).toContainText(
    [1500, ...ratings].map(String),
  );
  const entry = await panel(page, 'Rating over time').getByRole('listitem').first().boundingBox();
  expect(entry.width).toBeGreaterThan(200);

  await expect(panel(page, 'Games in progress').getByRole('link', { name: /^Play:/ })).toHaveCount(1);
  const past = panel(page, 'Past games');
  await expect(past.getByRole('listitem')).toContainText([
    /Won rating \+\d/,
    /Lost rating −\d/,
    'Won',
    'Won',
  ]);
  await expect(past.getByRole('link', { name: /^Replay/ }).first()).toHaveAttribute(
    'href',
    `/games/${last.id}`,
  );
  await expectSoundLooks(page);
});

test('past games are paged, an unrated one says why, and a deleted opponent has no link', async ({
  page,
}) => {
  const [star, rival] = await api.signUpMany(2);
  let game;
  for (let played = 0; played < 11; played += 1) game = await beat(star, rival);
  await rival.mutate('deleteAccount', {}, '');

  await page.goto(`/players/${star.name}`);
  const games = panel(page, 'Past games').getByRole('listitem');
  await expect(games).toHaveCount(10);
  await expect(games.first()).toContainText(game.unratedReason);
  await expect(games.first()).toContainText('[deleted]');
  await expect(page.getByRole('link', { name: '[deleted]', exact: true })).toHaveCount(0);
  await expect(panel(page, 'Head to head')).toBeHidden();
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(games).toHaveCount(1);
  await page.getByRole('link', { name: 'Previous' }).click();
  await expect(games).toHaveCount(10);
});

test('Back to a player’s page shows the game that was played meanwhile', async ({ page }) => {
  const [star, rival] = await api.signUpMany(2);
  await beat(star, rival);
  await page.goto(`/players/${star.name}`, { waitUntil: 'networkidle' });
  await page.getByRole('link', { name: rival.name, exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(rival.name);
  await beat(rival, star);
  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(star.name);
  await expect(figure(page, 'Record').first()).toHaveText('1–1–0');
});

test('a newcomer’s own page has nothing to show yet, and nobody to challenge', async ({ page }) => {
  const newcomer = await api.signUp();
  await signInAs(page, newcomer);
  await page.goto(`/players/${newcomer.name}`);
  for (const words of ['Unranked', 'No rated games yet', 'No throws that count', 'No finished games yet'])
    await expect(page.getByText(words)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Challenge' })).toBeHidden();
  await expectSoundLooks(page);
});

test('an unknown name, or a link that was cut short, is not found', async ({ page }) => {
  for (const name of [freshName(), '%E6%9D', '%', '%00']) {
    expect((await page.goto(`/players/${name}`)).status()).toBe(404);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('No such player');
  }
});

test('a name that ends like one of the framework’s own files has a page', async ({ page }) => {
  for (const ending of ['.rsc', '.json', '.prefetch.rsc']) {
    const { name } = await api.signUp({ name: freshName('x') + ending });
    await page.goto(`/leaderboard?q=${name}`);
    await page.getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await page.reload();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  }
});
