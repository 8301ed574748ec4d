import { expect, type Page, test } from '@playwright/test';
import { openTable } from './support/local-table';

/** Presses a physical key that types `key`, as another layout would. */
async function pressAs(page: Page, code: string, key: string) {
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key });
  await keyboard.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
}

/** Whether the page kept a key press from the browser. */
async function isTaken(page: Page, key: string) {
  const last = await page.evaluateHandle(() => {
    const seen: { event?: KeyboardEvent } = {};
    addEventListener('keydown', (event) => (seen.event = event));
    return seen;
  });
  await page.keyboard.press(key);
  return last.evaluate(({ event }) => event!.defaultPrevented);
}

test('keys go by position under AZERTY, Cyrillic, Shift and Caps Lock', async ({ page }) => {
  const table = await openTable(page);
  await table.start();
  await pressAs(page, 'KeyQ', 'a');
  await expect(table.sign(0)).toBeEmpty();
  await pressAs(page, 'KeyA', 'q');
  await pressAs(page, 'KeyK', 'л');
  await table.reveal();
  await expect(page.getByTestId(/^sign-/)).toHaveText(['Rock', 'Paper']);
  await expect(page.locator('kbd')).toHaveText(['Q', 'S', 'D', 'J', 'Л', 'L']);

  await table.moveOn();
  await pressAs(page, 'KeyD', 'D');
  await table.reveal('Shift+KeyJ');
  await expect(page.getByTestId(/^sign-/)).toHaveText(['Scissors', 'Rock']);
});

test('the sheet shows the letters that the browser reports', async ({ page }) => {
  await page.addInitScript(() => {
    const dvorak = new Map(
      Object.entries({ KeyA: 'a', KeyS: 'o', KeyD: 'e', KeyJ: 'h', KeyK: 't', KeyL: 'n' }),
    );
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => dvorak } });
  });
  await openTable(page);
  await expect(page.locator('kbd')).toHaveText([...'AOEHTN']);
});

test('a key held from before the countdown, a shortcut and typing in a field choose nothing', async ({
  page,
}) => {
  const table = await openTable(page);
  await page.keyboard.down('a');
  await table.start();
  await page.keyboard.down('a');
  await page.keyboard.up('a');
  for (const shortcut of ['Control+a', 'Alt+s', 'Meta+d']) expect(await isTaken(page, shortcut)).toBe(false);

  await page.getByRole('main').evaluate((main) => main.append(document.createElement('input')));
  await page.getByRole('textbox').pressSequentially('ask dad');
  await expect(page.getByRole('textbox')).toHaveValue('ask dad');
  await table.reveal();
  await expect(table.commentary).toContainText('Nobody chose');
});

test('bound keys and Space neither scroll nor search, even between rounds', async ({ page }) => {
  const table = await openTable(page);
  await table.button('Settings').click();
  await table.button('Player 1’s rock: A').click();
  await table.press('Slash');
  await table.button('Player 2’s rock: J').click();
  await table.press('ArrowDown');
  await table.button('Done').click();
  await table.arena.getByText('Ready?').click();
  await table.button('Start').blur();

  for (const key of ['Slash', 'ArrowDown', 's', 'Space']) expect(await isTaken(page, key), key).toBe(true);
  expect(await isTaken(page, 'a')).toBe(false);
});

test('Space acts once on the focused start button, and once when held', async ({ page }) => {
  const table = await openTable(page);
  await table.button('Start').focus();
  await table.start();
  await table.press('Space');
  await table.expectPhase('paused');

  await table.button('Resume').blur();
  await page.keyboard.down('Space');
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await table.reveal();
});

test('Space still starts after the mouse has used another button', async ({ page }) => {
  const table = await openTable(page);
  await table.button('Mute').click();
  await table.start();
  await table.button('Settings').click();
  await table.button('Done').click();
  await expect(table.button('Resume')).toBeFocused();
  await table.start();
});

test('Space plays on whichever button has the focus, unless it is a weapon that can be chosen', async ({
  page,
}) => {
  const table = await openTable(page);
  await table.button('Settings').click();
  await table.press('Escape');
  await table.start();
  await expect(table.dialog).toBeHidden();

  await table.weapons('Player 1').getByRole('button', { name: 'Paper' }).focus();
  await table.reveal('Space', 'j');
  await table.expectScores(1, 0);

  await table.moveOn();
  await table.press('Escape');
  await table.button('Restart').focus();
  await table.start();
  await table.expectScores(1, 0);
});

test('Tab and Enter alone reach the weapons and the settings', async ({ page }) => {
  const table = await openTable(page);
  await table.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await table.press('Enter', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await table.expectPhase('countdown');
  await table.reveal('Shift+Tab', 'Enter');
  await expect(table.sign(0)).toHaveText('Scissors');

  await table.press('Tab', 'Tab', 'Tab', 'Tab', 'Enter');
  await expect(table.dialog).toBeVisible();
  await table.press('Escape');
  await expect(table.dialog).toBeHidden();
  await expect(table.button('Settings')).toBeFocused();
});
