import { expect, type Page, test } from '@playwright/test';
import { Client } from '../support/client';
import { beat, playOut, startCorrespondence } from '../support/games';
import { sql } from '../support/postgres';
import { watchConsoleErrors } from './support/console-errors';
import { expectSoundLooks } from './support/looks';
import { startServer } from './support/servers';
import { signInAs } from './support/sign-in';

// Ranks depend on everyone, so these tests have a server to themselves, which fills as they go.
test.describe.configure({ mode: 'serial' });

const ADMIN_TOKEN = 'the token of this operator';

let server;
let api;

test.beforeAll(async () => {
  server = await startServer({ ADMIN_TOKEN });
  api = new Client(server.url);
});
test.afterAll(() => server.remove());

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const names = (page: Page) => page.locator('tbody th a');
const cellsOf = (page: Page, name: string) =>
  page
    .getByRole('row')
    .filter({ has: link(page, name) })
    .getByRole('cell');

async function search(page: Page, text: string) {
  await page.getByLabel('Find a player').fill(text);
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(({ searchParams }) => searchParams.get('q') === text.trim());
}

test('a new site says that its lists are empty, and how to fill them', async ({ page }) => {
  for (const [path, words] of [
    ['/games', 'No games yet'],
    ['/leaderboard?order=rating', 'to settle'],
    ['/leaderboard', 'Win or lose 1 online game'],
  ]) {
    await page.goto(server.url + path);
    await expect(page.getByText(words)).toBeVisible();
  }
  await expectSoundLooks(page);
});

test('the table opens on everyone until a person is ranked, and names all who won last month', async ({
  page,
}) => {
  const own = await startServer();
  try {
    const bots = await Promise.all(
      ['Ada', 'Bit', 'Cog'].map((name) => new Client(own.url).signUp({ name, isBot: true })),
    );
    await beat(bots[0], bots[2]);
    await beat(bots[1], bots[2]);
    await own.stop();
    await sql(
      own.env.DATABASE_URL,
      `UPDATE games SET ended_at = date_trunc('month', now(), 'UTC') - interval '14 days'`,
    );
    own.env.TIME_ZONE = 'Europe/Paris';
    await own.start();

    await page.goto(`${own.url}/leaderboard?period=month`);
    await expect(link(page, 'Everyone')).toHaveAttribute('aria-current', 'page');
    await expect(page.getByRole('definition').filter({ hasText: 'each with' })).toContainText(
      'Ada Bot, Bit Bot, each with 1–0',
    );
    await expect(names(page)).toHaveCount(0);
    await link(page, 'Final table').click();
    await expect(names(page)).toHaveText(['Ada', 'Bit', 'Cog']);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Last month’s table');
  } finally {
    await own.remove();
  }
});

test.describe('with players', () => {
  const ODD_NAMES = ['李雷', 'Zoë', 'a.b', 'Mary Ann', 'null', 'a_b', 'שרה 7', 'W'.repeat(24)];
  const TIED = [...ODD_NAMES, ...Array.from({ length: 44 }, (_, number) => `Tied ${number}`)];
  let lucky, veteran, sparring, idle;

  test.beforeAll(async () => {
    [lucky, veteran, sparring, idle] = await Promise.all(
      ['Lucky', 'Veteran', 'Sparring', 'Idle'].map((name) =>
        api.signUp({ name, isBot: name === 'Sparring' }),
      ),
    );
    await beat(lucky, veteran);
    await playOut(veteran, sparring, ['ROCK', 'ROCK']);
    await Promise.all(TIED.map(async (name) => beat(veteran, await api.signUp({ name }))));
    await beat(sparring, veteran);
    await beat(veteran, sparring);
    await startCorrespondence(lucky, idle);
  });

  test('the server renders the table and the site’s totals, in the order that the page explains', async ({
    browser,
  }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(`${server.url}/leaderboard`);
    await expect(link(page, 'People')).toHaveAttribute('aria-current', 'page');
    await expect(link(page, 'Sparring')).toBeHidden();
    await link(page, 'Everyone').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Leaderboard');
    await expect(page.getByText('win ratio, then by fewer losses, then by more wins')).toBeVisible();
    await expect(page.getByRole('columnheader')).toHaveText([
      'Rank',
      'Player',
      'Wins',
      'Losses',
      'Draws',
      'Win ratio',
      'Rating',
    ]);
    await expect(cellsOf(page, 'Lucky')).toHaveText(['1', '1', '0', '0', '100%', /not settled/]);
    await expect(cellsOf(page, 'Veteran')).toHaveText(['2', '53', '2', '1', '96.4%', /^\d+$/]);
    await expect(page.getByRole('rowheader', { name: 'Sparring Bot' })).toBeVisible();
    await expect(cellsOf(page, 'a.b').first()).toHaveText('4');
    await expect(cellsOf(page, 'Mary Ann').first()).toHaveText('4');
    await expect(page.getByRole('term')).toHaveText(['Players', 'Games finished', 'Games being played']);
    await expect(page.getByRole('definition')).toHaveText(['56', '56', '1']);
    await search(page, 'vet');
    await expect(names(page)).toHaveText(['Veteran']);
    await page.close();
  });

  test('pages survive in the address, and repeat and skip nobody', async ({ page }) => {
    await page.goto(`${server.url}/leaderboard`);
    const pages = [await names(page).allTextContents()];
    while (await link(page, 'Next').isVisible()) {
      await link(page, 'Next').click();
      await expect(names(page).first()).not.toHaveText(pages.at(-1)[0]);
      pages.push(await names(page).allTextContents());
    }
    expect(pages.flat().sort()).toEqual(['Lucky', 'Veteran', ...TIED].sort());
    await page.reload();
    await expect(names(page)).toHaveText(pages[2]);
    await link(page, 'Previous').click();
    await expect(names(page)).toHaveText(pages[1]);
    await link(page, 'Previous').click();
    await expect(names(page)).toHaveText(pages[0]);
    await expect(link(page, 'Previous')).toBeHidden();

    await link(page, 'Next').click();
    await expect(names(page)).toHaveText(pages[1]);
    await link(page, 'First page').click();
    await expect(names(page)).toHaveText(pages[0]);

    await page.goto(`${server.url}/leaderboard?after=mangled&min=many&order=luck`);
    await expect(names(page)).toHaveText(pages[0]);
  });

  test('a minimum of games and the rating each leave out a lucky start', async ({ page }) => {
    await page.goto(`${server.url}/leaderboard?players=everyone`);
    await link(page, '10+ games').click();
    await expect(names(page)).toHaveText(['Veteran']);
    await page.getByLabel('Minimum games').fill('2');
    await page.keyboard.press('Enter');
    await expect(names(page)).toHaveText(['Veteran', 'Sparring']);
    await link(page, 'Rating').click();
    await expect(page.getByText('Ranked by Glicko-2 rating')).toBeVisible();
    await expect(names(page)).toHaveText(['Veteran']);
  });

  test('any name can be found and followed to its page', async ({ page }) => {
    const errors = watchConsoleErrors(page);
    await page.goto(`${server.url}/leaderboard`);
    for (const [typed, name] of [
      ['李', '李雷'],
      ['a.', 'a.b'],
      [' mary  a', 'Mary Ann'],
      ['null', 'null'],
    ]) {
      await search(page, typed);
      await expect(names(page)).toHaveText([name]);
      await link(page, name).click();
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
      await expect(page).toHaveTitle(`${name} · Roshambo`);
      await expect(page.getByRole('definition').first()).toHaveText('#4');
      const challenge = new URL(await link(page, 'Challenge').getAttribute('href'), server.url);
      expect([challenge.pathname, ...challenge.searchParams]).toEqual(['/lobby', ['challenge', name]]);
      await page.goBack();
    }
    await search(page, '%');
    await expect(page.getByText('No name starts with “%”')).toBeVisible();
    await link(page, 'Show the whole table').click();
    await expect(names(page)).toHaveCount(25);
    await expect(page.getByLabel('Find a player')).toHaveValue('');
    expect(errors).toEqual([]);
  });

  test('your own row is always there, once', async ({ page }) => {
    const own = page.getByRole('row', { name: /\bYou\b/ });
    for (const { id } of await api.everyNode('pastGames', { name: lucky.name }, 'id'))
      await lucky.mutate('markEndingSeen', { gameId: id }, '');
    await signInAs(page, lucky);
    for (const [query, rank] of [
      ['', '1'],
      ['?q=vet', '1'],
      ['?order=rating', 'Unranked'],
    ]) {
      await page.goto(`${server.url}/leaderboard${query}`);
      await expect(own).toHaveAccessibleName(new RegExp(`^${rank} Lucky`));
    }
    for (const query of ['?q=nobody', '?players=bots']) {
      await page.goto(`${server.url}/leaderboard${query}`);
      await expect(own).toBeHidden();
    }
    await signInAs(page, idle);
    await page.goto(`${server.url}/leaderboard?q=w`);
    await expect(own).toHaveAccessibleName(/^Unranked Idle/);
    await expectSoundLooks(page);
  });

  test('a period says when it ends, in the reader’s time zone, and keeps its place through a search', async ({
    browser,
  }) => {
    const page = await browser.newPage({ timezoneId: 'Asia/Kathmandu' });
    const errors = watchConsoleErrors(page);
    await page.goto(`${server.url}/leaderboard?order=rating&players=bots`);
    await link(page, 'This month').click();
    await expect(page.getByRole('term')).toContainText(['This month ends', 'Last month’s winner']);
    await expect(page.getByRole('definition').first()).toHaveText(/ 1 \w+.* 05:45/);
    await search(page, 's');
    await expect(page).toHaveURL(`${server.url}/leaderboard?period=month&players=bots&q=s`);
    await page.reload();
    await expect(page.getByRole('definition').first()).toContainText('05:45');
    await expect(names(page)).toHaveText(['Sparring']);
    await expectSoundLooks(page);
    expect(errors).toEqual([]);
    await page.close();
  });

  test('a small phone shows the first row without scrolling', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    for (const query of ['', '?period=month&min=10']) {
      await page.goto(`${server.url}/leaderboard${query}`);
      await expect(page.locator('tbody tr').first()).toBeInViewport({ ratio: 1 });
    }
  });

  test('a slow page says that it is loading', async ({ page }) => {
    await page.goto(`${server.url}/leaderboard`);
    await search(page, 'tied');
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/after=/, (route) => held.then(() => route.continue()));
    await link(page, 'Next').click();
    await expect(page.getByText('Loading…')).toBeVisible();
    release();
    await expect(names(page)).toHaveCount(19);
    await expect(page.getByText('Loading…')).toBeHidden();
  });

  test('the table follows games as they end, and leaves a half-typed search alone', async ({ page }) => {
    await page.goto(`${server.url}/leaderboard`);
    await page.getByLabel('Find a player').fill('half');
    await beat(idle, lucky);
    await expect(names(page).first()).toHaveText('Idle');
    await idle.mutate('deleteAccount', {}, '');
    await expect(names(page).first()).toHaveText('Veteran');
    await expect(page.getByLabel('Find a player')).toHaveValue('half');
    await expect(page.getByLabel('Find a player')).toBeFocused();
  });

  test('an open player’s page follows a suspension, a void and a new name', async ({ page }) => {
    const operator = api.with({ token: ADMIN_TOKEN });
    await page.goto(`${server.url}/players/Veteran`);
    await expect(link(page, 'Challenge')).toBeVisible();
    await operator.mutate('adminSuspendUser', { name: 'Veteran' }, 'id');
    await expect(page.getByText('Not ranked while suspended')).toHaveCount(2);
    await expect(link(page, 'Challenge')).toBeHidden();

    await operator.mutate('adminVoidGames', { name: 'Sparring' }, '');
    await expect(page.getByRole('figure')).toHaveAccessibleName(/over 53 rated games/);
    await expect(page.getByRole('listitem').filter({ hasText: 'Voided' }).first()).not.toContainText(
      'rating +',
    );
    await operator.mutate('adminRenameUser', { name: 'Veteran', newName: 'Retired' }, 'id');
    await expect(page).toHaveURL(`${server.url}/players/Retired`);
  });
});
