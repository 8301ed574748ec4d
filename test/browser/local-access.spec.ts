import { expect, type Page, test } from '@playwright/test';
import { watchConsoleErrors } from './support/console-errors';
import { openTable } from './support/local-table';
import { expectSoundLooks } from './support/looks';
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

test('every state passes axe, and with reduced motion nothing moves and the result is still told', async ({
  page,
}) => {
  const table = await inEveryState(page, async () => {
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await expectSoundLooks(page);
  });
  await expect(table.commentary).toContainText('wins!');
  await expect(page.getByTestId(/^sign-/)).toHaveText(['Scissors', 'Paper']);

  await table.button('Settings').click();
  await page.getByLabel('Score limit').fill('0');
  await table.dialog.getByRole('button', { name: /rock: A/ }).click();
  await table.press('k');
  await expectSoundLooks(page);
  await page.setViewportSize({ width: 360, height: 800 });
  expect(await table.dialog.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
});

const SCREENS = [
  { width: 1440, height: 900 },
  { width: 1024, height: 700 },
  { width: 768, height: 1024 },
  { width: 740, height: 360 },
  { width: 360, height: 640 },
];

test('on every screen the keys stay in view and nothing shifts, and only transforms and opacity are animated', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const [errors, outside] = [watchConsoleErrors(page), watchOutsideRequests(page)];
  const [places, animated] = [new Map(), new Set<string>()];
  await inEveryState(page, async () => {
    const frames = await page.evaluate(() =>
      document.getAnimations().flatMap(({ effect }) => (effect as KeyframeEffect).getKeyframes()),
    );
    frames.flatMap(Object.keys).forEach((property) => animated.add(property));
    await expect(page.locator('kbd')).toHaveCount(6);
    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expectNoSidewaysScroll(page);
      for (const index of [0, 5]) await expect(page.locator('kbd').nth(index)).toBeInViewport({ ratio: 1 });
      const place = await page.getByRole('button', { name: 'Mute' }).boundingBox();
      expect(place).toEqual(places.get(screen) ?? place);
      places.set(screen, place);
    }
  });
  expect([errors, outside]).toEqual([[], []]);
  expect(animated).toContain('transform');
  expect(
    [...animated].filter(
      (name) => !/^(transform|rotate|opacity|offset|computedOffset|easing|composite)$/.test(name),
    ),
  ).toEqual([]);
});

for (const path of ['/hotseat', '/cpu']) {
  test(`on the smallest phone ${path} shows the arena, the weapons and Start at once`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    const table = await openTable(page, { path });
    for (const part of [table.arena, table.weapons('Player 1'), table.button('Start')])
      await expect(part).toBeInViewport({ ratio: 1 });
  });
}
