import { expect, type Page, test } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { watchConsoleErrors } from './support/console-errors';
import { openTable } from './support/local-table';
import { watchOutsideRequests } from './support/outside-requests';

import { expectNoSidewaysScroll } from './support/sideways-scroll';

const LONGEST_NAMES = ['W'.repeat(24), '李'.repeat(24)] as const;

/** Plays a set, stopping in every state that it has. */
async function inEveryState(page: Page, check: () => Promise<void>) {
  const table = await openTable(page, {
    names: LONGEST_NAMES,
    scoreLimit: 2,
    roundSeconds: 60,
    manualStart: true,
    frozen: false,
  });
  const steps = [
    async () => {},
    () => table.start().then(() => table.press('j')),
    () => table.press('Escape'),
    () => table.start().then(() => table.reveal('a')),
    () => table.start().then(() => table.reveal('s')),
    () =>
      table
        .start()
        .then(() => table.reveal('d', 'k'))
        .then(() => table.moveOn('over')),
  ];
  for (const step of steps) {
    await step();
    await check();
  }
  return table;
}

for (const [colorScheme, width] of [
  ['light', 1440],
  ['dark', 360],
] as const) {
  test(`every state passes axe, ${colorScheme} at ${width} px`, async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const table = await inEveryState(page, () => expectAccessible(page));
    await table.button('Settings').click();
    await page.getByLabel('Score limit').fill('0');
    await table.dialog.getByRole('button', { name: /rock: A/ }).click();
    await table.press('k');
    await expectAccessible(page);
    expect(await table.dialog.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  });
}

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [768, 1024],
  [1024, 700],
  [1440, 900],
]) {
  test(`at ${width} by ${height} the keys stay in view, and nothing shifts or scrolls sideways`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    const [errors, outside] = [watchConsoleErrors(page), watchOutsideRequests(page)];
    const places = new Set<string>();
    await inEveryState(page, async () => {
      await expectNoSidewaysScroll(page);
      await expect(page.locator('kbd')).toHaveCount(6);
      for (const index of [0, 5]) await expect(page.locator('kbd').nth(index)).toBeInViewport({ ratio: 1 });
      places.add(JSON.stringify(await page.getByRole('button', { name: 'Mute' }).boundingBox()));
    });
    expect([...places]).toHaveLength(1);
    expect([errors, outside]).toEqual([[], []]);
  });
}

test('only transforms and opacity are animated', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const animated = new Set<string>();
  await inEveryState(page, async () => {
    const frames = await page.evaluate(() =>
      document.getAnimations().flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes()),
    );
    frames.flatMap(Object.keys).forEach((property) => animated.add(property));
  });
  expect(animated).toContain('transform');
  expect(
    [...animated].filter(
      (name) => !/^(transform|rotate|opacity|offset|computedOffset|easing|composite)$/.test(name),
    ),
  ).toEqual([]);
});

test('with reduced motion nothing moves, and the result is still told', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const table = await inEveryState(page, async () => {
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
  await expect(table.commentary).toContainText('wins!');
  await expect(page.getByTestId(/^sign-/)).toHaveText(['Scissors', 'Paper']);
});

for (const path of ['/hotseat', '/cpu']) {
  test(`on the smallest phone ${path} shows the arena, the weapons and Start at once`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const table = await openTable(page, { path });
    for (const part of [table.arena, table.weapons('Player 1'), table.button('Start')])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
}
