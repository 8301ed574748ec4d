import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { watchOutsideRequests } from './support/outside-requests';
import { expectNoSidewaysScroll } from './support/sideways-scroll';

for (const path of ['/', '/cpu', '/today', '/no-such-page']) {
  test(`${path} passes axe and fits, light and dark, and asks nothing of other servers`, async ({ page }) => {
    const outside = watchOutsideRequests(page);
    await page.goto(path);
    const backgrounds = new Set<string>();
    for (const [colorScheme, width] of [
      ['light', 360],
      ['dark', 1440],
    ] as const) {
      await page.setViewportSize({ width, height: 800 });
      await page.emulateMedia({ colorScheme });
      await expectAccessible(page);
      await expectNoSidewaysScroll(page);
      backgrounds.add(await page.locator('body').evaluate((body) => getComputedStyle(body).backgroundColor));
    }
    expect(backgrounds.size).toBe(2);
    expect(outside).toEqual([]);
  });
}

test('the app serves its own fonts and icons, and can be put on a home screen', async ({ page, request }) => {
  await page.goto('/');
  await expect(page).toHaveTitle('Roshambo: rock, paper, scissors');
  const loaded = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(loaded.join()).toContain('Lilita One');
  expect(loaded.join()).toContain('Atkinson Hyperlegible');
  const icon = await request.get((await page.locator('link[rel=icon][href*=svg]').getAttribute('href'))!);
  expect(icon.headers()['content-type']).toContain('image/svg+xml');

  const linked = async (rel) => request.get(await page.locator(`link[rel=${rel}]`).getAttribute('href'));
  const { display, icons } = await (await linked('manifest')).json();
  expect(display).toBe('standalone');
  for (const icon of [linked('apple-touch-icon'), ...icons.map(({ src }) => request.get(src))])
    expect((await icon).headers()['content-type']).toBe('image/png');
});

test('an idle table runs no animation', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto('/hotseat');
  await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeEnabled();
  const running = () => document.getAnimations().filter(({ playState }) => playState === 'running').length;
  await expect.poll(() => page.evaluate(running)).toBe(0);
});

test('a tab whose scripts went with an upgrade reloads by itself', async ({ page }) => {
  await page.goto('/cpu');
  await page.waitForLoadState('networkidle');
  await page.route(/\.js$/, (route) => route.fulfill({ status: 404 }));
  const reloading = page.waitForRequest((request) => request.isNavigationRequest());
  await page.getByRole('radio', { name: 'Mind reader' }).check();
  expect((await reloading).url()).toMatch(/\/cpu$/);
});

test('an unknown address says so, and leads home', async ({ page }) => {
  const response = await page.goto('/no-such-page');
  expect(response?.status()).toBe(404);
  await expect(page).toHaveTitle('Page not found · Roshambo');
  await page.getByRole('link', { name: 'Home' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Rock. Paper. Scissors.');
});

test('a page that crashes says so, and can be tried again', async ({ page }) => {
  // The arena asks this for its animations.
  await page.addInitScript(() => Object.assign(window, { realMatchMedia: matchMedia, matchMedia: null }));
  await page.goto('/hotseat');
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await page.evaluate('void (matchMedia = realMatchMedia)');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('button', { name: 'Start', exact: true })).toBeEnabled();
});
