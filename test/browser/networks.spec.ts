import { expect } from '@playwright/test';
import { Client } from '../support/client';
import { startLive } from '../support/games';
import { pathOf, PHONE, test } from './support/online-table';
import { alwaysThrow, openCup } from './support/rivals';
import { startStrictProxy } from './support/strict-proxy';

for (const upgrades of ['refuses', 'hangs'] as const) {
  test(`behind a proxy that ${upgrades} WebSockets, a tournament is played to the end`, async ({
    api,
    visit,
  }) => {
    const proxy = await startStrictProxy(api.url, upgrades);
    const [ann, bob] = await api.signUpMany(2);
    const socket = await alwaysThrow(bob, 'ROCK');
    const cup = await openCup(bob, [bob], { scoreLimit: 2 });
    const phone = await visit(ann.with({ url: proxy.url }), cup.path, PHONE);
    await phone.button('Join').click();
    await expect(phone.page.getByRole('heading', { name: 'You’re in!' })).toBeVisible();
    await cup.start();
    await phone.choose('Paper');
    await phone.expectPhase('reveal');
    await phone.choose('Paper');
    await expect(phone.page.getByText('You are the champion!')).toBeVisible();
    await expect(phone.banner).toBeHidden();

    // Only a handshake that hung is worth remembering.
    const stream = phone.page.waitForRequest((request) => request.headers().accept === 'text/event-stream');
    const before = proxy.handshakes();
    await phone.page.reload();
    await stream;
    expect(proxy.handshakes() > before).toBe(upgrades === 'refuses');
    await socket.close();
    proxy.stop();
  });
}

test('without WebSockets, eight tabs all hear of a challenge and leave a game its connections', async ({
  api,
  visit,
}) => {
  const proxy = await startStrictProxy(api.url, 'refuses');
  const [ann, bob] = await api.signUpMany(2);
  const tabs = [await visit(ann.with({ url: proxy.url }), '/lobby')];
  while (tabs.length < 8) {
    await expect(tabs.at(-1).page.getByText(/players? online/)).toBeVisible();
    tabs.push(await tabs[0].newTab('/lobby'));
  }
  await bob.mutate('newGame', { opponent: ann.name });
  for (const tab of tabs) await expect(tab.notices).toContainText(`${bob.name} challenges you`);

  const game = await startLive(ann, bob, { scoreLimit: 1 });
  await tabs[0].page.goto(pathOf(game));
  await tabs[0].choose('Paper');
  await bob.throw(game, 'ROCK');
  await expect(tabs[0].commentary).toContainText(`${ann.name} wins!`);
  proxy.stop();
});

test('a page whose subscription is refused says so, and fills in once there is room', async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer({ RATE_LIMITS: 'on', LIMIT_SUBSCRIPTION_COST_PER_IP: '21000' });
  const api = new Client(server.url);
  const costly = await api.connect();
  // It costs 20,652.
  await costly.send(
    'subscription { lobbyUpdated { liveGames { players { user { ratingHistory { at rating } } } } } }',
  );
  const { page } = await visit(api, '/lobby', PHONE);
  const notice = page.getByRole('alert').filter({ hasText: 'Too many pages are open' });
  await expect(notice).toBeVisible();

  await costly.close();
  await expect(page.getByText(/players? online/)).toBeVisible({ timeout: 30_000 });
  await expect(notice).toBeHidden();
});

test('an action that gets no answer says that it failed', async ({ api, visit }) => {
  const table = await visit(await api.signUp(), '/lobby', { prepare: (page) => page.clock.install() });
  await expect(table.page.getByText(/players? online/)).toBeVisible();
  await table.page.route('**/graphql', () => undefined);
  const sent = table.page.waitForRequest((request) => /quickMatch/.test(request.postData() ?? ''));
  await table.button('Quick match').click();
  await sent;
  await table.page.clock.fastForward(10_000);
  await expect(table.page.getByText('The server cannot be reached')).toBeVisible();
});

test('a live game keeps the screen awake until it ends', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob);
  const { page } = await visit(ann, pathOf(game), {
    // A headless browser has no screen, and refuses.
    prepare: (page) =>
      page.addInitScript(() => {
        window.locks = 0;
        navigator.wakeLock.request = async () =>
          (window.locks += 1) && { release: () => (window.locks -= 1) };
      }),
  });
  await expect.poll(() => page.evaluate('locks')).toBe(1);
  await bob.act('resignGame', game);
  await expect.poll(() => page.evaluate('locks')).toBe(0);
});
