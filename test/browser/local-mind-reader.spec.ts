import { expect, type Page, test } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { type LocalTable, openTable } from './support/local-table';
import { watchScripts } from './support/scripts-loaded';
import { expectNoSidewaysScroll } from './support/sideways-scroll';

const MEMORY_KEY = 'roshambo.cpu-memory';

const level = (page: Page, name: string) => page.getByRole('radio', { name });
const report = (page: Page) => page.getByRole('region', { name: 'How predictable are you?' });

async function chooseMindReader(page: Page, table: LocalTable) {
  await level(page, 'Mind reader').check();
  await expect(page.getByText('Knew you were going to pick that')).toBeVisible();
  await expect(table.button('Start')).toBeEnabled();
}

/** Leaves the memory of someone who has thrown nothing but scissors for sixty rounds. */
async function rememberScissors(page: Page, table: LocalTable) {
  const text = JSON.stringify({ version: 1, value: 'SRSPSS'.repeat(20) });
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [MEMORY_KEY, text]);
  await table.reload();
}

test('the ladder starts at its foot; the Mind reader loads when chosen, and none of it on /hotseat', async ({
  page,
}) => {
  const scripts = watchScripts(page);
  const table = await openTable(page, { frozen: false });
  await page.waitForLoadState('networkidle');
  const onHotseat = await scripts();

  await page.goto('/cpu', { waitUntil: 'networkidle' });
  await expect(level(page, 'Rocky')).toBeChecked();
  const beforeChoosing = await scripts();
  await chooseMindReader(page, table);
  const mindReader = (await scripts()).slice(beforeChoosing.length);

  expect(mindReader).not.toEqual([]);
  expect(mindReader.filter((source) => beforeChoosing.includes(source))).toHaveLength(0);
  expect(beforeChoosing.some((source) => source.includes(MEMORY_KEY))).toBe(true);
  expect(onHotseat.some((source) => source.includes(MEMORY_KEY))).toBe(false);
});

test('it beats a habit that it remembers from before a reload, and reports it after the set', async ({
  page,
}) => {
  const table = await openTable(page, { path: '/cpu', manualStart: true, frozen: false, roundSeconds: 60 });
  await chooseMindReader(page, table);
  await rememberScissors(page, table);
  await expect(level(page, 'Mind reader')).toBeChecked();
  for (const cpuScore of [1, 2, 3]) {
    await table.start();
    await expect(report(page)).toBeHidden();
    await table.reveal('d');
    await table.expectScores(0, cpuScore);
  }
  await table.moveOn('over');
  await expect(table.commentary).toContainText('Mind reader wins!');
  await page.getByRole('link', { name: 'See how predictable you are' }).click();
  await expect(report(page)).toBeInViewport();
  await expect(report(page)).toContainText('Your last 63 throws');
  await expect(report(page)).toContainText('You did it');

  await page.setViewportSize({ width: 360, height: 640 });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
});

test('it forgets when told to, for good, and Space still starts a set', async ({ page }) => {
  const table = await openTable(page, { path: '/cpu', frozen: false, roundSeconds: 60 });
  await chooseMindReader(page, table);
  await rememberScissors(page, table);
  await expect(report(page)).toContainText('Your last 60 throws');
  await table.button('Forget my throws').click();
  await table.start();
  await table.reload();
  await expect(report(page)).toContainText('No throws remembered');
});

test('the random CPU reports too; changing opponent ends the set, and each has its own count', async ({
  page,
}) => {
  const table = await openTable(page, { path: '/cpu', scoreLimit: 1 });
  await level(page, 'Random').check();
  await page.evaluate(() => void (Math.random = () => 0));
  await table.start();
  await table.reveal('s');
  await table.moveOn('over');
  await table.expectSets(1, 0);
  await expect(report(page).getByRole('row', { name: 'Paper' })).toContainText('100%');

  await table.start();
  await chooseMindReader(page, table);
  await table.expectPhase('idle');
  await table.expectSets(0, 0);
});

test('a Mind reader that cannot be fetched says so, and Random still plays', async ({ page }) => {
  const table = await openTable(page, { path: '/cpu', frozen: false });
  await page.route('**/*.js', (route) => route.abort());
  await level(page, 'Mind reader').check();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('The Mind reader did not load');
  await expect(table.button('Start')).toBeDisabled();
  await level(page, 'Random').check();
  await table.start();
});

test('Back returns to the game after a jump to the report', async ({ page }) => {
  const table = await openTable(page, { path: '/cpu', frozen: false, scoreLimit: 1 });
  await table.start();
  await table.reveal();
  await table.moveOn('over');
  await page.getByRole('link', { name: 'See how predictable you are' }).click();
  await page.getByRole('link', { name: 'Leaderboard' }).click();
  await expect(page.getByRole('heading', { name: 'Leaderboard' })).toBeVisible();
  await page.goBack();
  await expect(table.arena).toBeVisible();
});
