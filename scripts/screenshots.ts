// Makes the pictures in docs/images by playing a running server: `npm start`, then `npm run screenshots`.
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../test/browser/support/chromium';
import { type LocalTable, openTable } from '../test/browser/support/local-table';

const baseURL = process.env.BASE_URL ?? 'http://127.0.0.1:3000';
const DESKTOP: BrowserContextOptions = { viewport: { width: 1200, height: 760 } };
const PHONE: BrowserContextOptions = {
  viewport: { width: 375, height: 650 },
  deviceScaleFactor: 2,
  colorScheme: 'dark',
};

const browser = await chromium.launch(launchOptions);

/** `atMs` is the moment at which every animation is stopped. */
async function shoot(
  name: string,
  screen: BrowserContextOptions,
  atMs: number,
  stage: (page: Page) => Promise<unknown>,
): Promise<void> {
  const page = await browser.newPage({ baseURL, ...screen });
  await stage(page);
  await page.evaluate(async (time) => {
    await document.fonts.ready;
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime = time;
    }
  }, atMs);
  await page.screenshot({ path: `docs/images/${name}.png` });
  await page.close();
}

/** Plays a round for each string of keys, and stops at the last reveal. */
async function play(page: Page, rounds: string[]): Promise<LocalTable> {
  const table = await openTable(page, { names: ['Red', 'Blue'], manualStart: true });
  for (const keys of rounds) {
    await table.start();
    await table.reveal(...keys);
  }
  return table;
}

await shoot('home', DESKTOP, 0, (page) => page.goto('/'));
await shoot('reveal', DESKTOP, 745, (page) => play(page, ['sj', 'ak', 'dk']));
await shoot('set-won', { ...DESKTOP, colorScheme: 'dark' }, 1400, async (page) => {
  const table = await play(page, ['sj', 'ak', 'sl', 'ak']);
  await table.moveOn('over');
});
await shoot('phone', PHONE, 900, async (page) => {
  const table = await play(page, ['ak']);
  await table.start();
  await table.press('a');
});
await browser.close();
