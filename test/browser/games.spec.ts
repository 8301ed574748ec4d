import { expect, type Page, test } from '@playwright/test';
import { Client } from '../support/client';
import { beat, startCorrespondence, startLive } from '../support/games';
import { expectSoundLooks } from './support/looks';
import { startServer } from './support/servers';

// Other tests' games would push these off their page, so they have a server to themselves.
let server;
let api;

test.beforeAll(async () => {
  server = await startServer();
  api = new Client(server.url);
});
test.afterAll(() => server.remove());

const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

function gamesOf(page: Page, { name }) {
  return page.getByRole('listitem').filter({ has: link(page, name) });
}

test('games are listed newest first, and filtered by status and format', async ({ page }) => {
  const [host, guest] = await api.signUpMany(2);
  const finished = await beat(host, guest);
  await host.act('cancelGame', await startCorrespondence(host, guest));
  await startCorrespondence(host, guest, 3);
  const live = await startLive(host, guest);
  await host.mutate('newLiveGame', { scoreLimit: 7 });
  await host.mutate('newLiveGame', { listed: false });
  const games = gamesOf(page, host);

  await page.goto(`${server.url}/games`);
  await expect(games).toHaveText([
    /Open seat.*Waiting.*first to 7/,
    /In play.*Live/,
    /In play.*3 rounds/,
    /Cancelled/,
    /\(winner\)1–0.*Finished/,
  ]);
  await expect(games.getByRole('link', { name: /^Replay/ })).toHaveAttribute('href', `/games/${finished.id}`);

  await link(page, 'In play').click();
  await expect(games).toHaveCount(2);
  await link(page, 'Live').click();
  await expect(page).toHaveURL(`${server.url}/games?status=active&format=live`);
  await expect(games.getByRole('link', { name: /^Watch/ })).toHaveAttribute('href', `/games/${live.id}`);
  await expectSoundLooks(page);

  await page.goto(`${server.url}/games?status=WAITING&format=correspondence`);
  await expect(page.getByText('No such games')).toBeVisible();
});

test('the next page keeps the filter', async ({ page }) => {
  const [host, guest] = await api.signUpMany(2);
  for (let made = 0; made < 26; made += 1)
    await host.act('cancelGame', await startCorrespondence(host, guest));
  await page.goto(`${server.url}/games?status=cancelled&format=correspondence`);
  await expect(gamesOf(page, host)).toHaveCount(25);
  await link(page, 'Next').click();
  await expect(gamesOf(page, host)).toHaveCount(1);
  await expect(link(page, 'Cancelled')).toHaveAttribute('aria-current', 'page');
});
