import {
  type BrowserContext,
  type BrowserContextOptions,
  expect,
  type Page,
  test as base,
} from '@playwright/test';
import { SESSION_COOKIE } from '../../../src/lib/page-protocol';
import { Client } from '../../support/client';
import type { ServerProcess } from '../../support/server-process';
import { startServer } from './servers';

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const pathOf = (game) => `/games/${game.id}`;

/** Ways to read and work any online page. */
function tableOn(page: Page) {
  const arena = page.getByRole('region', { name: 'Arena' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const weapon = (name: string) =>
    page.getByRole('group', { name: 'Your weapons' }).getByRole('button', { name });

  const table = {
    page,
    arena,
    button,
    weapon,
    link: (name: string) => page.getByRole('link', { name, exact: true }),
    panel: (name: string) => page.getByRole('region', { name, exact: true }),
    nameField: page.getByLabel('Your name', { exact: true }),
    commentary: page.getByRole('status', { name: 'Commentary' }),
    notices: page.getByRole('complementary', { name: 'Notices' }),
    banner: page.getByRole('alert').filter({ hasText: 'Connection lost' }),
    side: (seat: number) => page.getByTestId(`side-${seat}`),
    sign: (seat: number) => page.getByTestId(`sign-${seat}`),
    expectScores: (...scores) => expect(page.getByTestId(/^score-/)).toHaveText(scores.map(String)),
    expectPhase: (phase: string) => expect(arena).toHaveAttribute('data-phase', phase),
    secondsLeft: async () => Number(await page.getByRole('timer').textContent()),
    /** Playwright waits for the button, which is `aria-disabled` until the countdown runs. */
    choose: (name: string) => weapon(name).click(),
    async game() {
      await page.waitForURL(/\/games\/./);
      return { id: page.url().split('/').at(-1) };
    },
    /** A headless browser's tabs are never hidden, so this plays the browser's part. */
    setHidden: (hidden: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),
    /** Another tab of the same browser. */
    async newTab(path: string) {
      const tab = await page.context().newPage();
      await tab.goto(path);
      return tableOn(tab);
    },
  };
  return table;
}

export type OnlineTable = ReturnType<typeof tableOn>;

interface VisitOptions extends BrowserContextOptions {
  /** Runs before the page loads. */
  prepare?: (page: Page) => unknown;
}

interface Fixtures {
  /** The API of the shared server, signed out. */
  api: Client;
  /** Starts a server for this test alone: for other settings, a lobby with nobody else in it, or a restart. */
  ownServer: (env?: object) => Promise<ServerProcess>;
  /** Opens a page in a browser of its own, on the client's server and signed in as it is. */
  visit: (client: Client, path: string, options?: VisitOptions) => Promise<OnlineTable>;
}

export const test = base.extend<Fixtures>({
  api: ({ baseURL }, provide) => provide(new Client(baseURL)),
  async ownServer({}, provide) {
    const servers: ServerProcess[] = [];
    await provide(async (env) => {
      servers.push(await startServer(env));
      return servers.at(-1);
    });
    await Promise.all(servers.map((server) => server.remove()));
  },
  async visit({ browser }, provide) {
    const contexts: BrowserContext[] = [];
    const crashes: string[] = [];
    await provide(async ({ url, token }, path, { prepare, ...options } = {}) => {
      const context = await browser.newContext({ baseURL: url, ...options });
      contexts.push(context.on('weberror', (crash) => crashes.push(crash.error().message)));
      if (token) await context.addCookies([{ name: SESSION_COOKIE, value: token, url, httpOnly: true }]);
      const page = await context.newPage();
      await prepare?.(page);
      await page.goto(path);
      return tableOn(page);
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(crashes).toEqual([]);
  },
});

/** Returns a way to read every round that the arena has revealed, and for how long. Call it before the page loads. */
export async function watchReveals(page: Page) {
  await page.addInitScript(() => {
    const changes = (window.arenaChanges = []);
    new MutationObserver(() => {
      const signs = [...document.querySelectorAll('[data-phase=reveal] [data-testid^=sign-]')];
      const shown = signs.map((sign) => sign.textContent).join(' v ');
      if (shown !== changes.at(-1)?.shown) changes.push({ shown, at: performance.now() });
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  return async () => {
    const changes = await page.evaluate(() => window.arenaChanges);
    return changes
      .map(({ shown, at }, index) => ({ shown, ms: changes[index + 1]?.at - at }))
      .filter(({ shown }) => shown.includes(' v '));
  };
}
