import { expect } from '@playwright/test';
import { SESSION_COOKIE } from '../../src/lib/page-protocol';
import { Client, freshName } from '../support/client';
import { startLive } from '../support/games';
import { type OnlineTable, pathOf, PHONE, test } from './support/online-table';

// Most of these wait on real deadlines, so one after another they would finish long after every other file.
test.describe.configure({ mode: 'parallel' });

/** The timer must lie between what the server says just before and just after it is read. */
async function expectRightTimeLeft(table: OnlineTable, user: Client, game) {
  const serverSeconds = async () => (await user.see(game)).remainingMs / 1000;
  await expect(async () => {
    const [before, shown, after] = [await serverSeconds(), await table.secondsLeft(), await serverSeconds()];
    expect(shown).toBeLessThan(before + 2);
    expect(shown).toBeGreaterThan(after - 1);
  }).toPass({ timeout: 15_000 });
}

async function untilSecondsLeft(user: Client, game, seconds: number) {
  await expect.poll(async () => (await user.see(game)).remainingMs).toBeLessThan(seconds * 1000);
}

test('a game waits while a phone is away in a chat app, and does not start on a hidden page', async ({
  api,
  visit,
}) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await ann.mutate('newLiveGame', { listed: false, roundSeconds: 60 });
  const phone = await visit(ann, pathOf(game), PHONE);
  const annIsReady = async () => (await ann.see(game)).players[0].ready;
  await phone.button('Copy').tap();
  await phone.setHidden(true);
  await phone.page.context().setOffline(true);
  await bob.act('joinGame', game);
  expect((await bob.act('ready', game)).status).toBe('WAITING');
  await bob.act('unready', game);

  await phone.page.context().setOffline(false);
  await phone.setHidden(false);
  await phone.button('I’m ready').tap();
  await expect.poll(annIsReady).toBe(true);
  await phone.setHidden(true);
  await expect.poll(annIsReady).toBe(false);
  // Long enough for a renewal, were a hidden page to send one.
  await phone.page.waitForTimeout(5500);
  expect((await bob.act('ready', game)).status).toBe('WAITING');
  await expect(phone.page).toHaveTitle(/^Ready\?/);

  await phone.setHidden(false);
  await phone.expectPhase('countdown');
});

test('a visible page renews its readiness, and a closed one takes it back', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await ann.mutate('newLiveGame', { listed: false });
  const table = await visit(bob, pathOf(game));
  const bobIsReady = async () => (await bob.see(game)).players[1]?.ready;
  await table.button('Accept the challenge').click();
  await expect.poll(bobIsReady).toBe(true);
  await bob.act('unready', game);
  await expect.poll(bobIsReady).toBe(true);
  await table.page.goto('about:blank');
  await expect.poll(bobIsReady, { timeout: 10_000 }).toBe(false);
});

test('offline across a reveal and across the end: a banner, endless retries, then the true state', async ({
  api,
  visit,
}) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob, { scoreLimit: 2 });
  const table = await visit(ann, pathOf(game));
  const context = table.page.context();
  let attempts = 0;
  table.page.on('websocket', () => (attempts += 1));

  async function missReveal(whileOffline) {
    await table.choose('Paper');
    await expect.poll(async () => (await ann.see(game)).myHiddenWeapons).toEqual(['PAPER']);
    await context.setOffline(true);
    await expect(table.banner).toBeVisible();
    await bob.throw(game, 'ROCK');
    await whileOffline();
    await context.setOffline(false);
    await expect(table.banner).toBeHidden();
  }

  await missReveal(async () => {
    // graphql-ws gives up after five unless told otherwise.
    await expect.poll(() => attempts, { timeout: 30_000 }).toBeGreaterThan(7);
    await table.expectScores(0, 0);
  });
  await table.expectScores(1, 0);
  await expectRightTimeLeft(table, ann, game);
  await missReveal(() => table.expectScores(1, 0));
  await expect(table.commentary).toContainText(`${ann.name} wins!`);
});

test('a socket that falls silent without closing is replaced', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob);
  const servers = [];
  const table = await visit(ann, pathOf(game), {
    prepare: (page) =>
      page.routeWebSocket('**/graphql', (socket) => void servers.push(socket.connectToServer())),
  });
  await table.expectPhase('countdown');
  servers[0].onMessage(() => undefined);
  await bob.act('resignGame', game);
  await expect(table.commentary).toContainText(`${ann.name} wins!`, { timeout: 30_000 });
  expect(servers).toHaveLength(2);
});

test('a move made during a blip is shown at once, and sent again until it arrives', async ({
  api,
  visit,
}) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob);
  const table = await visit(ann, pathOf(game));
  await table.expectPhase('countdown');
  await table.page.context().setOffline(true);
  const failure = table.page.waitForEvent('requestfailed', (request) => request.url().endsWith('/graphql'));
  await table.choose('Rock');
  await expect(table.sign(0)).toHaveText('Sending…');
  await expect(table.commentary).not.toContainText('Locked in');
  expect((await failure).postDataJSON().variables).toMatchObject({ round: 1, weapon: 'ROCK' });

  await table.page.context().setOffline(false);
  await expect.poll(async () => (await ann.see(game)).myHiddenWeapons).toEqual(['ROCK']);
  await expect(table.sign(0)).toHaveText('You chose rock');
  await expect(table.commentary).toContainText('Locked in');
});

test('a resignation shows that it is on its way, and cannot be stayed meanwhile', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob);
  await bob.throw(game, 'ROCK');
  const table = await visit(ann, pathOf(game));
  const holdNext = () => new Promise((resolve) => table.page.route('**/graphql', resolve, { times: 1 }));
  await table.button('Resign').click();

  const lost = holdNext();
  await table.button('Yes, resign').click();
  const dialog = table.page.getByRole('dialog');
  await expect(dialog.getByRole('button', { name: 'Resigning…' })).toHaveAttribute('aria-busy', 'true');
  await expect(table.button('Stay in the game')).toBeHidden();
  await table.button('Close').click();
  await expect(table.button('Resigning…')).toBeVisible();
  await (await lost).abort();
  await expect(dialog.getByRole('alert')).toContainText('cannot be reached');

  await table.button('Yes, resign').click();
  await expect(table.commentary).toContainText(`${ann.name} resigned`);
});

test('a move that outlasts its round is taken back, and never lands in the next', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await ann.mutate('newLiveGame', { opponent: bob.name, roundSeconds: 6 });
  await bob.act('joinGame', game);
  const table = await visit(ann, pathOf(game));
  await bob.act('ready', game);
  await table.button('I’m ready').click();
  await table.expectPhase('countdown');
  await table.page.context().setOffline(true);
  await table.choose('Rock');
  await expect(table.sign(0)).toHaveText('Sending…');
  await expect.poll(async () => (await ann.see(game)).currentRound).toBe(2);

  await table.page.context().setOffline(false);
  await expect(table.page.getByText('Your choice for round 1 arrived too late')).toBeVisible();
  await table.expectPhase('countdown');
  await expect(table.sign(0)).toBeEmpty();
  const { rounds, myHiddenWeapons } = await ann.see(game);
  expect([...rounds.map(({ weapons }) => weapons[0]), ...myHiddenWeapons]).not.toContain('ROCK');
});

test('a restart in the middle of a round costs nobody a point', async ({ ownServer, visit }) => {
  const server = await ownServer();
  const users = await new Client(server.url).signUpMany(2);
  const game = await users[0].mutate('newLiveGame', {
    opponent: users[1].name,
    scoreLimit: 1,
    roundSeconds: 10,
  });
  const [ann, bob] = await Promise.all(users.map((user) => visit(user, pathOf(game))));
  await bob.button('Accept the challenge').click();
  await ann.button('I’m ready').click();
  await ann.choose('Rock');
  await expect(bob.sign(0)).toHaveText('Locked in');

  await server.stop();
  for (const { banner } of [ann, bob]) await expect(banner).toBeVisible();
  await expect.poll(bob.secondsLeft).toBe(0);
  await server.start();
  await expect.poll(bob.secondsLeft).toBeGreaterThan(0);
  await bob.choose('Paper');
  for (const { commentary } of [ann, bob]) await expect(commentary).toContainText(`${users[1].name} wins!`);
  expect((await users[0].see(game)).rounds).toEqual([
    { number: 1, weapons: ['ROCK', 'PAPER'], winnerSeat: 1 },
  ]);
});

test('the time left is right on a device whose date is two minutes off, either way', async ({
  api,
  visit,
}) => {
  const users = await api.signUpMany(2);
  const game = await startLive(...users);
  for (const [seat, offMs] of [120_000, -120_000].entries()) {
    const table = await visit(users[seat], pathOf(game), {
      prepare: (page) => page.clock.setSystemTime(Date.now() + offMs),
    });
    const skew = (await table.page.evaluate(() => Date.now())) - Date.now();
    expect(skew / offMs).toBeGreaterThan(0.8);
    await expectRightTimeLeft(table, users[seat], game);
  }
});

test('a reload brings back the choice and the time left, which a hidden tab keeps right even if its clock stood still', async ({
  api,
  visit,
}) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob);
  const table = await visit(ann, pathOf(game));
  await table.choose('Scissors');
  await untilSecondsLeft(ann, game, 57);
  await table.page.reload();
  await expect(table.sign(0)).toHaveText('You chose scissors');
  await expect(table.weapon('Scissors')).toHaveAttribute('aria-pressed', 'true');
  await expectRightTimeLeft(table, ann, game);

  await table.setHidden(true);
  await expectRightTimeLeft(table, ann, game);

  // As after ten seconds of sleep, which `performance.now()` leaves out on some devices.
  await table.page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() - 10_000;
  });
  await expect
    .poll(async () => (await table.secondsLeft()) - (await ann.see(game)).remainingMs / 1000)
    .toBeGreaterThan(8);
  await table.setHidden(false);
  await expectRightTimeLeft(table, ann, game);
});

test('two tabs of one player agree, and different moves leave one choice and a calm word', async ({
  api,
  visit,
}) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob);
  const first = await visit(ann, pathOf(game));
  const second = await first.newTab(pathOf(game));

  const held = new Promise((resolve) =>
    second.page.route('**/graphql', (route) =>
      route.request().postData().includes('selectWeapon') ? resolve(route) : route.continue(),
    ),
  );
  await second.choose('Scissors');
  await expect(second.sign(0)).toHaveText('Sending…');
  await first.choose('Paper');
  await expect(second.sign(0)).toHaveText('You chose paper');
  await (await held).continue();
  await expect(second.page.getByRole('status').filter({ hasText: 'that choice stands' })).toBeVisible();

  await bob.throw(game, 'ROCK');
  for (const tab of [first, second]) await tab.expectScores(1, 0);
});

test('signing out, or in as someone else, changes who the open socket speaks for', async ({ api, visit }) => {
  const password = 'scissors cut paper';
  const [ann, bob] = await Promise.all([api.signUp({ password }), api.signUp({ password })]);
  const game = await startLive(ann, bob);
  await ann.throw(game, 'ROCK');
  const isOnline = ({ name }) => api.query('user', { name }, 'online').then(({ online }) => online);
  const table = await visit(ann, pathOf(game));
  await expect(table.sign(0)).toHaveText('You chose rock');
  await expect.poll(() => isOnline(ann)).toBe(true);

  const account = await table.newTab('/account');
  await account.button('Sign out').click();
  await expect(table.page.getByText('so you are watching')).toBeVisible();
  await expect(table.sign(0)).toHaveText('Locked in');
  await expect.poll(() => isOnline(ann)).toBe(false);

  const form = account.page.locator('form').filter({ has: account.button('Sign in') });
  await form.getByLabel('Name').fill(bob.name);
  await form.getByLabel('Password').fill(password);
  await account.button('Sign in').click();
  await expect(table.side(1)).toContainText('You');
  await expect.poll(() => isOnline(bob)).toBe(true);
  await table.choose('Paper');
  await table.expectScores(0, 1);
});

test('a session that is ended elsewhere leaves a spectator', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const table = await visit(ann, pathOf(await startLive(ann, bob)));
  await table.expectPhase('countdown');
  await ann.mutate('signOut', {}, '');
  await expect(table.page.getByText('so you are watching')).toBeVisible();
  await expect(table.link(`Signed in as ${ann.name}`)).toBeHidden();
  await table.expectPhase('countdown');
});

test('a third visitor to a link becomes a spectator, and a dead link says so', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await ann.mutate('newLiveGame', { listed: false });
  const third = await visit(api, pathOf(game));
  await third.nameField.fill(freshName());
  await bob.act('joinGame', game);
  const watching = third.page.getByText('Both seats are taken, so you are watching');
  await expect(watching).toBeVisible();
  await third.page.reload();
  await expect(watching).toBeVisible();
  await expect(third.weapon('Rock')).toBeHidden();

  const withdrawn = await ann.act('cancelGame', await ann.mutate('newLiveGame', { listed: false }));
  await third.page.goto(pathOf(withdrawn));
  await expect(third.panel('Result')).toContainText('its link no longer works');
  for (const id of [game.id.slice(0, -1), '%F0%9F%AA%A8%20']) {
    await third.page.goto(pathOf({ id }));
    await expect(third.page.getByRole('heading', { level: 1 })).toHaveText('Game not found');
  }
});

test('an invitation opens with the rest of a sentence stuck to it', async ({ api }) => {
  const game = await (await api.signUp()).mutate('newLiveGame', { listed: false });
  for (const rest of ['.', ',', ')', '!', '%20', ').', '...', '%E3%80%82', '%20see%20you']) {
    const { status, url } = await api.fetch(pathOf(game) + rest);
    expect({ rest, status, url }).toEqual({ rest, status: 200, url: api.url + pathOf(game) });
  }
});

test('a hidden weapon is in no page source, answer or socket frame but its owner’s', async ({
  api,
  visit,
}) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob);
  // The page has hands and buttons of its own, so what counts is whether the weapon comes up more often.
  async function mentions({ token }) {
    const page = await api.fetch(pathOf(game), {
      headers: token && { cookie: `${SESSION_COOKIE}=${token}` },
    });
    return (await page.text()).split(/SCISSORS|chose scissors/).length;
  }
  const everyone = [ann, bob, api];
  const before = await Promise.all(everyone.map(mentions));

  const traffic: (string | Promise<string>)[] = [];
  const prepare = (page) => {
    page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => traffic.push(payload)));
    // A reload cuts some answers short.
    page.on(
      'response',
      (response) => response.url().endsWith('/graphql') && traffic.push(response.text().catch(String)),
    );
  };
  const overheard = async () => (await Promise.all(traffic)).join();
  const others = await Promise.all([bob, api].map((client) => visit(client, pathOf(game), { prepare })));
  for (const table of others) await table.expectPhase('countdown');
  await ann.throw(game, 'SCISSORS');
  for (const table of others) {
    await expect(table.sign(0)).toHaveText('Locked in');
    await table.page.reload();
    await table.expectPhase('countdown');
  }

  const [owners, ...strangers] = await Promise.all(everyone.map(mentions));
  expect(owners).toBeGreaterThan(before[0]);
  expect(strangers).toEqual(before.slice(1));
  expect(await overheard()).not.toMatch(/scissors/i);
  await others[0].choose('Rock');
  await expect.poll(overheard).toMatch(/scissors/i);
});
