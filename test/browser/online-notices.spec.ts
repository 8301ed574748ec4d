import { expect } from '@playwright/test';
import { beat, startCorrespondence } from '../support/games';
import { pathOf, PHONE, test } from './support/online-table';

const unseenBy = async (user) => (await user.query('viewer', {}, 'unseenEndings { id }')).unseenEndings;

test('a result waits, unspoilt, until it has been played out on some device', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  await beat(ann, bob);
  const [laptop, phone] = await Promise.all([visit(ann, '/lobby'), visit(ann, `/players/${ann.name}`)]);
  for (const { notices } of [laptop, phone])
    await expect(notices).toContainText(`Your game with ${bob.name} is over`);
  await expect(laptop.panel('Your games')).toContainText(`${bob.name} Result ready`);
  const past = phone.panel('Past games');
  await expect(past).toContainText('Result ready');
  await expect(past).not.toContainText(/Won|winner|1–0|rating/);

  await laptop.setHidden(true);
  await laptop.notices.getByRole('link', { name: 'See the result' }).click();
  await laptop.expectPhase('reveal');
  expect(await unseenBy(ann)).toHaveLength(1);
  await laptop.setHidden(false);
  await expect(laptop.commentary).toContainText(`${ann.name} wins!`);
  await expect(phone.notices).toBeEmpty();
  await phone.page.reload();
  await expect(past).toContainText('Won');
});

test('a declined challenge says who declined it, and offers no rematch', async ({ api, visit }) => {
  const [ann, bob, cat] = await api.signUpMany(3);
  const declined = await bob.act('cancelGame', await startCorrespondence(ann, bob));
  await cat.act('cancelGame', await cat.mutate('newLiveGame', { opponent: ann.name }));
  const table = await visit(ann, '/hotseat');
  await expect(table.notices).toContainText(`${bob.name} declined your challenge`);
  await expect(table.notices).toContainText(`${cat.name} withdrew the challenge`);

  await table.page.goto(pathOf(declined));
  await expect(table.commentary).toContainText(`${bob.name} declined the challenge`);
  await expect(table.link('New game')).toBeVisible();
  await expect(table.button('Rematch')).toBeHidden();
  await table.button('Dismiss').click();
  await expect(table.notices).toBeEmpty();
  await expect.poll(() => unseenBy(ann)).toEqual([]);
});

test('with two tabs, an event is one sound, and a notice goes from both', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  let notes = 0;
  const first = await visit(ann, '/leaderboard', {
    async prepare(page) {
      await page.context().exposeFunction('countNote', () => (notes += 1));
      await page.context().addInitScript(() => {
        OscillatorNode.prototype.start = () => window.countNote();
        OscillatorNode.prototype.stop = () => undefined;
      });
    },
  });
  const tabs = [first, await first.newTab('/leaderboard')];
  for (const { page, notices } of tabs) {
    await expect(notices).toBeAttached();
    await page.getByRole('heading', { level: 1 }).click();
  }
  const NOTES_IN_A_CHIME = 2;

  await startCorrespondence(bob, ann);
  for (const { notices } of tabs) await expect(notices).toContainText(`${bob.name} challenges you`);
  await expect.poll(() => notes).toBe(NOTES_IN_A_CHIME);
  await first.button('Dismiss').click();
  for (const { notices } of tabs) await expect(notices).toBeEmpty();

  const game = await bob.mutate('newLiveGame', { opponent: ann.name });
  for (const { notices } of tabs) await expect(notices).toContainText(`${bob.name} challenges you`);
  await first.button('Accept').click();
  await expect.poll(async () => (await ann.see(game)).players[1]?.ready).toBe(true);
  for (const { notices } of tabs) await expect(notices).toBeEmpty();
  expect(notes).toBe(2 * NOTES_IN_A_CHIME);
});

test('on a phone a notice leaves the weapons free, a double tap answers one, and an answer is kept', async ({
  api,
  visit,
}) => {
  const [ann, bob, cat] = await api.signUpMany(3);
  const own = await startCorrespondence(ann, bob);
  const challenges = [];
  for (const host of [bob, bob, cat, cat]) challenges.push(await startCorrespondence(host, ann));
  const table = await visit(ann, pathOf(own), { ...PHONE, viewport: { width: 390, height: 720 } });
  await expect(table.notices).toContainText('challenges you');
  const [notice, timer] = [
    await table.notices.boundingBox(),
    await table.arena.getByText('VS').boundingBox(),
  ];
  expect(notice.y + notice.height).toBeLessThan(timer.y);

  const statuses = async () =>
    (await Promise.all(challenges.map((game) => ann.see(game)))).map(({ status }) => status);
  const cancelled = async () => (await statuses()).filter((status) => status === 'CANCELLED').length;
  const screen = await table.page.context().newCDPSession(table.page);
  const { x, y } = await table.button('Decline').boundingBox();
  const start = Date.now() / 1000;
  /** Each tap brings its own time, so that the page has as long as it needs to change between two. */
  async function tap(seconds: number) {
    const timestamp = start + seconds;
    await screen.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: x + 20, y: y + 20 }],
      timestamp,
    });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }
  const pressed = await table.button('Decline').elementHandle();
  await tap(0);
  await pressed.waitForElementState('hidden');
  await tap(0.2);

  await table.button('Accept').click();
  await expect(table.page).not.toHaveURL(pathOf(own));
  expect(await cancelled()).toBe(1);
  await table.page.goto('/lobby');
  await expect(table.panel('Your games').getByText('Challenges you')).toHaveCount(2);
});
