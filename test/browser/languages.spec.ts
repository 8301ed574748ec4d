import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { beat, startLive } from '../support/games';
import { watchConsoleErrors } from './support/console-errors';
import { openTable } from './support/local-table';
import { pathOf, PHONE, test } from './support/online-table';
import { openCup } from './support/rivals';
import { watchScripts } from './support/scripts-loaded';
import { expectNoSidewaysScroll } from './support/sideways-scroll';
import { translatePage } from './support/translator';

test('the browser’s language decides, the footer overrides it, and mail and refusals follow', async ({
  api,
  visit,
}) => {
  const ann = await api.signUp();
  const { page, button } = await visit(ann, '/lobby', { locale: 'es-MX' });
  await expect(page).toHaveTitle('Sala · Roshambo');
  await page.getByLabel('Idioma').selectOption('Deutsch');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect.poll(() => ann.query('viewer', {}, 'language')).toEqual({ language: 'de' });

  await page.reload();
  await button('Spieler herausfordern').click();
  await page.getByLabel('Gegner').fill(ann.name);
  await button('Herausforderung senden').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('nicht gegen dich selbst');
});

test('a language chosen offline keeps the page, and applies once the connection is back', async ({
  page,
  context,
}) => {
  const table = await openTable(page, { frozen: false });
  await context.setOffline(true);
  await page.getByLabel('Language').selectOption('Deutsch');
  await expect(page.getByText('The language changes when you are back')).toBeVisible();
  await table.start();
  await context.setOffline(false);
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await expect(page.getByRole('button', { name: /^(Pause|Weiter)/ })).toBeVisible();
});

test('/hotseat plays on in a browser that translates it, and names stay as they were typed', async ({
  page,
}) => {
  const table = await openTable(page, { names: ['Rose', 'Mark'], scoreLimit: 2 });
  await translatePage(page);
  await page.keyboard.press('Space');
  await table.reveal('a', 'k');
  await table.moveOn();
  await table.reveal('a', 'k');
  await table.moveOn('over');
  await expect(table.commentary).toContainText('Mark WINS!FINAL SCORE: 2 TO 0');
  await table.expectScores(0, 2);
});

/** A missing word is an error on the console. */
async function expectWordsToFit({ page }, addresses: string[]) {
  const errors = watchConsoleErrors(page);
  for (const address of addresses) {
    await page.goto(address, { waitUntil: 'networkidle' });
    await expectNoSidewaysScroll(page);
  }
  expect(errors).toEqual([]);
}

test('every page has its words in German, where they are longest, and fits a phone', async ({
  api,
  visit,
}) => {
  const [ann, bob] = await api.signUpMany(2);
  const games = [await beat(bob, ann), await startLive(ann, bob)];
  const { path } = await openCup(ann, [ann, bob]);
  await expectWordsToFit(await visit(ann, 'about:blank', { ...PHONE, locale: 'de' }), [
    ...['/', '/hotseat', '/cpu', '/today', '/lobby', '/tournaments', '/leaderboard?period=week', '/games'],
    ...games.map(pathOf),
    ...[path, `${path}/screen`, `/players/${bob.name}`, '/account', '/admin', '/explorer'],
  ]);
});

test('Japanese, which has no spaces, wraps to fit a phone', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const addresses = ['/', '/lobby', '/leaderboard?period=week', pathOf(await startLive(ann, bob))];
  await expectWordsToFit(await visit(ann, 'about:blank', { ...PHONE, locale: 'ja' }), addresses);
});

for (const locale of ['de', 'ja']) {
  test(`/hotseat in ${locale} loads under 185 kB of gzipped script, its words included`, async ({
    api,
    visit,
  }) => {
    let scripts;
    const { page } = await visit(api, '/hotseat', {
      locale,
      prepare: (page) => (scripts = watchScripts(page)),
    });
    await page.waitForLoadState('networkidle');
    const inline = (await page.locator('script:not([src])').allTextContents()).join('');
    const sources = [...(await scripts()), inline];
    const bytes = sources.reduce((sum, source) => sum + gzipSync(source).length, 0);
    console.log(`/hotseat in ${locale}: ${(bytes / 1000).toFixed(1)} kB of gzipped script`);
    expect(bytes).toBeLessThan(185_000);
    expect(sources.join()).not.toContain('Piedra');
  });
}
