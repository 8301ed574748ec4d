import { expect, type Page, test } from '@playwright/test';
import { openTable } from './support/local-table';

/** Returns a way to take the notes played since the last time, as pitches. */
async function listen(page: Page) {
  const notes = await page.evaluateHandle(() => {
    const played: number[] = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      played.push(this.frequency.value);
      start.call(this, when);
    };
    return played;
  });
  return () => notes.evaluate((played) => played.splice(0));
}

test('names, score limit, countdown and manual start apply and survive a reload', async ({ page }) => {
  const table = await openTable(page);
  await table.button('Settings').click();
  await page.getByLabel('Player 1 name').pressSequentially('  Zoë  <b>ask ');
  await page.getByLabel('Player 2 name').fill('李雷');
  await page.getByLabel('Score limit').fill('5');
  await page.getByLabel('Countdown (s)').fill('2');
  await page.getByLabel('Start each round by hand').check();
  await table.button('Done').click();
  await table.reload();

  await expect(page.getByRole('group', { name: 'Zoë <b>ask', exact: true })).toBeVisible();
  await expect(page.getByTestId('goal')).toHaveText('First to 5');
  await table.start();
  await expect(table.timer).toHaveText('2');
  await table.reveal('j');
  await expect(table.commentary).toContainText('Point to 李雷');
  await table.jump(60_000, 'reveal');
  await table.button('Next round').click();
  await table.expectPhase('countdown');
});

test('all six keys can be rebound, kept and reset', async ({ page }) => {
  const table = await openTable(page);
  const sheet = page.getByRole('group', { name: /weapons$/ }).locator('kbd');
  await table.button('Settings').click();
  for (const [index, key] of [...'qweuio'].entries()) {
    await table.dialog.getByRole('button', { name: /’s / }).nth(index).click();
    await table.press(key);
  }
  await table.reload();
  await expect(sheet).toHaveText([...'QWEUIO']);
  await table.start();
  await table.reveal('a', 'w', 'o');
  await expect(page.getByTestId(/^sign-/)).toHaveText(['Paper', 'Scissors']);

  await table.button('Settings').click();
  await table.button('Reset keys').click();
  await table.button('Done').click();
  await expect(sheet).toHaveText([...'ASDJKL']);
});

test('a key that clashes or has another job, or a number out of range, is refused with the reason', async ({
  page,
}) => {
  const table = await openTable(page);
  await table.button('Settings').click();
  await table.button('Player 1’s rock: A').click();
  await table.press('k');
  await expect(table.dialog).toContainText('K is already Player 2’s paper');
  await table.press('Space');
  await expect(table.dialog).toContainText('Space has another job');
  await table.press('Escape');
  await expect(table.button('Player 1’s rock: A')).toHaveAttribute('aria-pressed', 'false');

  await page.getByLabel('Score limit').fill('10');
  await page.getByLabel('Score limit').fill('100');
  await expect(table.dialog.getByRole('alert')).toHaveText('Use a whole number from 1 to 99.');
  await table.button('Close').click();
  await expect(page.getByTestId('goal')).toHaveText('First to 3');
});

for (const [trouble, cause] of Object.entries({
  damaged: () => {
    localStorage.setItem('roshambo.settings', '{"version":1,"value":{"scoreLimit":-4,"names":7');
    localStorage.setItem('roshambo.keys', '{"version":1,"value":[{"ROCK":"KeyA"}]}');
    localStorage.setItem('roshambo.sets-won', '{"version":1,"value":{"friend":["many",null]}}');
    localStorage.setItem('roshambo.muted', 'null');
  },
  blocked: () => {
    Storage.prototype.getItem = Storage.prototype.setItem = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  },
})) {
  test(`${trouble} storage falls back to the defaults`, async ({ page }) => {
    await page.addInitScript(cause);
    const table = await openTable(page);
    await expect(page.getByTestId('goal')).toHaveText('First to 3');
    await expect(page.locator('kbd')).toHaveText([...'ASDJKL']);
    await table.expectSets(0, 0);
    await table.button('Mute').click();
    await expect(table.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  });
}

test('tick, lock-in and reveal each have a sound, and no weapon has its own', async ({ page }) => {
  const table = await openTable(page);
  const heard = await listen(page);
  const soundOf = async (action: () => Promise<unknown>) => {
    await action();
    let notes: number[] = [];
    await expect.poll(async () => (notes = await heard())).not.toEqual([]);
    return notes.join();
  };
  const [ticks, locks, reveals] = [new Set(), new Set(), new Set()];
  for (const key of ['a', 's', 'd']) {
    await table.button('Restart').click();
    ticks.add(await soundOf(table.start));
    locks.add(await soundOf(() => table.press(key)));
    reveals.add(await soundOf(table.reveal));
  }
  expect(locks.size).toBe(1);
  expect(new Set([...ticks, ...locks, ...reveals]).size).toBe(3);
});

test('mute silences everything and is remembered', async ({ page }) => {
  const table = await openTable(page);
  await table.button('Mute').click();
  await table.reload();
  await expect(table.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  expect(await page.evaluate(() => localStorage.getItem('roshambo.muted'))).toBe('{"value":true}');
  const heard = await listen(page);
  await table.start();
  await table.reveal('a');
  expect(await heard()).toEqual([]);
});
