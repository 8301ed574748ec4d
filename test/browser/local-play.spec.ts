import { expect, test } from '@playwright/test';
import { openTable } from './support/local-table';

test('the button starts a countdown that ticks and prompts, while the fists pump, then open and strike', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const table = await openTable(page);
  await expect(page.getByTestId('goal')).toHaveText('First to 3');
  await table.button('Start').click();
  await expect(table.commentary.getByText('Choose your weapon!')).toHaveCSS('animation-name', 'throb');
  for (const seconds of ['3', '2', '1']) {
    await expect(table.timer).toHaveText(seconds);
    await page.clock.runFor(1050);
  }

  await table.button('Restart').click();
  const poses = async (seat: number, count: number) => {
    const seen = new Set<string>();
    const look = async () =>
      seen.add(await table.hand(seat).evaluate((arm) => getComputedStyle(arm).transform)).size;
    await expect.poll(look).toBeGreaterThanOrEqual(count);
  };
  await table.start();
  for (const seat of [0, 1]) {
    await expect(table.hand(seat)).toHaveAttribute('data-move', 'pump');
    await poses(seat, 3);
  }
  const fist = await table.hand(0).innerHTML();
  await table.reveal('s', 'j');
  await expect(table.hand(0)).toHaveAttribute('data-move', 'PAPER');
  await expect(table.hand(1)).toHaveAttribute('data-move', 'reel');
  expect(await table.hand(0).innerHTML()).not.toBe(fist);
});

test('each reveal says what was chosen, why it won and who scored; two empty rounds pause the set, and Restart clears it', async ({
  page,
}) => {
  const table = await openTable(page, { scoreLimit: 9 });
  const rounds = [
    {
      keys: 'al',
      signs: ['Rock', 'Scissors'],
      says: /Rock crushes scissors.*Point to Player 1/,
      scores: [1, 0],
    },
    { keys: 'ak', signs: ['Rock', 'Paper'], says: /Paper covers rock.*Point to Player 2/, scores: [1, 1] },
    { keys: 'dk', signs: ['Scissors', 'Paper'], says: /Scissors cut paper.*score is 2 to 1/, scores: [2, 1] },
    { keys: 'sk', signs: ['Paper', 'Paper'], says: /Draw!.*Nobody scores/, scores: [2, 1] },
    { keys: 'j', signs: ['Too slow!', 'Rock'], says: /A free point.*Point to Player 2/, scores: [2, 2] },
    { keys: 'd', signs: ['Scissors', 'Too slow!'], says: /Scissors against Too slow/, scores: [3, 2] },
    { keys: '', signs: ['Too slow!', 'Too slow!'], says: /Nobody chose/, scores: [3, 2] },
  ];
  await table.start();
  for (const { keys, signs, says, scores } of rounds) {
    await table.reveal(...keys);
    await expect(page.getByTestId(/^sign-/)).toHaveText(signs);
    await expect(table.commentary).toContainText(says);
    await table.expectScores(...scores);
    await table.moveOn();
  }
  await table.reveal();
  await table.moveOn('paused');
  await expect(table.commentary).toContainText('Anyone there?');

  await table.button('Restart').click();
  await table.expectPhase('idle');
  await table.expectScores(0, 0);
});

test('locking in looks the same whatever was chosen, and is final', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const table = await openTable(page);
  const looks = new Set<string>();
  for (const key of ['a', 's', 'd']) {
    await table.button('Restart').click();
    await table.start();
    await table.press(key);
    await expect(page.getByTestId(/^sign-/)).toHaveText(['Locked in', '']);
    looks.add(await page.getByRole('main').innerHTML());
  }
  expect(looks.size).toBe(1);
  await table.reveal('a');
  await expect(table.sign(0)).toHaveText('Scissors');
});

test('a set ends with a winner and confetti, is counted, and another can start', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const table = await openTable(page, { scoreLimit: 2 });
  await table.start();
  await table.reveal('a', 'k');
  await table.moveOn();
  await table.reveal('a', 'k');
  await table.moveOn('over');
  await expect(table.commentary).toContainText('Player 2 wins!Final score: 2 to 0');
  await expect(page.getByTestId('celebration')).toBeVisible();
  await table.button('New set').click();
  await table.expectPhase('countdown');
  await table.expectScores(0, 0);
  await table.expectSets(0, 1);

  await table.reload();
  await table.expectSets(0, 1);
  await table.button('Settings').click();
  await table.button('Reset sets').click();
  await table.expectSets(0, 0);
});

test('the button, Escape, a hidden tab and the settings pause, and the countdown starts over', async ({
  page,
}) => {
  const table = await openTable(page);
  const hideTab = () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  const pauses = [
    () => table.button('Pause').click(),
    () => table.press('Escape'),
    () => page.evaluate(hideTab),
    () =>
      table
        .button('Settings')
        .click()
        .then(() => table.button('Done').click()),
  ];
  await table.start();
  await table.press('a');
  for (const pause of pauses) {
    await page.clock.fastForward(2000);
    await pause();
    await expect(table.commentary).toContainText('Paused');
    await table.jump(60_000, 'paused');
    await table.button('Resume').click();
    await expect(table.timer).toHaveText('3');
    await expect(table.sign(0)).toHaveText('Locked in');
  }
});

test('a stalled frame does not stretch the countdown, and keys count for 200 ms after it', async ({
  page,
}) => {
  const table = await openTable(page);
  await table.start();
  await expect(table.timer).toHaveText('3');
  await page.clock.fastForward(3150);
  await expect(table.timer).toHaveText('0');
  await table.press('a');
  await table.jump(50, 'reveal');
  await table.press('k');
  await expect(page.getByTestId(/^sign-/)).toHaveText(['Rock', 'Too slow!']);
});

test('the CPU picks at random before the countdown, and no key moves it', async ({ page }) => {
  const table = await openTable(page, { path: '/cpu', scoreLimit: 9, manualStart: true });
  await page.getByRole('radio', { name: 'Random' }).check();
  const rollNext = (roll: number) => page.evaluate((value) => void (Math.random = () => value), roll);
  const thirds = [
    [0.33, 'Rock'],
    [0.34, 'Paper'],
    [0.66, 'Paper'],
    [0.67, 'Scissors'],
  ] as const;
  for (const [roll, weapon] of thirds) {
    await rollNext(roll);
    await table.start();
    await expect(table.sign(1)).toHaveText('Locked in');
    await rollNext(1 - roll);
    await table.press('l', 's');
    await expect(table.sign(0)).toHaveText('You chose paper');
    await table.reveal();
    await expect(table.sign(1)).toHaveText(weapon);
  }
  await table.expectScores(1, 1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('both players can touch a weapon at the same moment', async ({ page, context }) => {
    const table = await openTable(page);
    await table.button('Start').tap();
    await table.expectPhase('countdown');
    const finger = async (player: string, name: string, id: number) => {
      const box = (await table.weapons(player).getByRole('button', { name }).boundingBox())!;
      return { id, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    };
    const touchPoints = [await finger('Player 1', 'Scissors', 0), await finger('Player 2', 'Rock', 1)];
    const screen = await context.newCDPSession(page);
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.getByTestId(/^sign-/)).toHaveText(['Locked in', 'Locked in']);
    await table.reveal();
    await expect(page.getByTestId(/^sign-/)).toHaveText(['Scissors', 'Rock']);
  });
});
