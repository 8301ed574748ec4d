import { expect, type Page } from '@playwright/test';
import { encode } from '../../src/lib/local/format';
import { SETTINGS_FORMAT } from '../../src/lib/local/settings';
import { freshName } from '../support/client';
import { startCorrespondence } from '../support/games';
import { expectSoundLooks } from './support/looks';
import { PHONE, test } from './support/online-table';
import { watchScripts } from './support/scripts-loaded';

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const beatenOn = (page: Page) =>
  page.getByRole('region', { name: 'Beat the house' }).getByRole('link', { name: /Beaten/ });

test('one tap plays the house, a win offers the next, and a name takes the win to another device', async ({
  api,
  visit,
}) => {
  let scripts;
  const { page, link, side, commentary, expectPhase } = await visit(api, '/', {
    ...SMALL_PHONE,
    prepare(page) {
      scripts = watchScripts(page);
      return page.addInitScript(
        ([key, text]) => localStorage.setItem(key, text),
        [SETTINGS_FORMAT.key, encode({ scoreLimit: 1, roundSeconds: 2 })],
      );
    },
  });
  // The house then follows its habit every time.
  await page.evaluate(
    () =>
      void (Math.random = (
        (random) => () =>
          random() / 2
      )(Math.random)),
  );
  await expect(link('Play now')).toBeInViewport({ ratio: 1 });
  await link('Play now').tap();
  await page.getByRole('button', { name: 'Paper' }).tap();
  await expect(side(1)).toContainText('@Rocky');
  await expect(page.locator('kbd:visible')).toHaveCount(0);
  const next = page.getByRole('button', { name: 'Next: @Loopy' });
  await expect(next).toBeInViewport({ ratio: 1 });
  const keep = await link('Take a name to keep your progress').getAttribute('href');
  await next.click();
  await expectPhase('countdown');
  await expect(side(1)).toContainText('@Loopy');
  await page.getByRole('button', { name: 'Pause' }).tap();
  await expect(commentary).toContainText('Press Resume to play on', { useInnerText: true });
  expect((await scripts()).filter((source) => source.includes('ApolloClient'))).toEqual([]);

  const name = freshName();
  await page.goto(keep);
  const form = page.getByRole('region', { name: 'New here?' });
  await form.getByLabel('Name').fill(name);
  await form.getByLabel('Password').fill('paper covers rock');
  await form.getByRole('button', { name: 'Sign up' }).click();
  await expect(beatenOn(page)).toHaveText([/@Rocky/]);
  const user = await api.signIn(name, 'paper covers rock');
  await expect
    .poll(() => user.query('viewer', {}, 'beatenHouseBots { name }'))
    .toEqual({ beatenHouseBots: [{ name: '@Rocky' }] });

  for (const rival of await api.signUpMany(3)) await startCorrespondence(user, rival);
  for (const name of ['Office', 'Class', 'Family']) await user.mutate('newClub', { name }, 'id');
  const elsewhere = await visit(user, '/', SMALL_PHONE);
  await expect(beatenOn(elsewhere.page)).toHaveText([/@Rocky/]);
  await expect(elsewhere.page.getByRole('navigation', { name: 'Your clubs' }).getByRole('link')).toHaveCount(
    3,
  );
  await expect(elsewhere.panel('Your games').getByRole('link')).toHaveText([
    '1 more',
    /Your move/,
    /Your move/,
  ]);
  expect(await elsewhere.page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
    2 * 640,
  );
  await elsewhere.page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Play' }).tap();
  await expect(elsewhere.side(1)).toContainText('@Loopy');
  await elsewhere.page.goto('/play?against=echo');
  await expect(elsewhere.page.getByRole('radio', { name: '@Echo' })).toBeChecked();
});

test('today’s opponent has one try that outlives a reload, a rule, a result to copy and a streak', async ({
  api,
  visit,
}) => {
  const { page, button, weapon, panel, commentary, expectScores, setHidden } = await visit(api, '/today', {
    ...SMALL_PHONE,
    timezoneId: 'Asia/Tokyo',
    permissions: ['clipboard-read'],
    prepare: (page) => page.clock.install({ time: '2027-01-01T00:30+09:00' }),
  });
  const rounds = page.getByRole('list', { name: 'Rounds' });
  await weapon('Rock').tap();
  await weapon('Scissors').tap();
  await expect(rounds).toBeInViewport({ ratio: 1 });
  await page.reload();
  await expect(rounds.getByRole('img').last()).toHaveAccessibleName(
    'Round 2: your scissors against its paper. Your point.',
  );

  for (const key of 'ad'.repeat(10)) await page.keyboard.press(key);
  await expect(panel('The rule')).toContainText(
    'After your rock it throws paper; after your paper, scissors;',
  );
  await button('Copy the result').tap();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `Roshambo 2027-01-01 · 20–0\n${'🟩'.repeat(20)}\n${page.url()}`,
  );

  await page.reload();
  await expect(panel('The rule')).toContainText('1 day in a row');
  await page.keyboard.press('s');
  await expectScores(20, 0);
  await expectSoundLooks(page);

  await page.clock.setSystemTime('2027-01-02T00:01+09:00');
  await setHidden(false);
  await expect(commentary).toContainText('Find its rule!');
  for (const key of 'a'.repeat(20)) await page.keyboard.press(key);
  await expect(panel('The rule')).toContainText('2 days in a row');
});
