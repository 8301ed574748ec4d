import { expect } from '@playwright/test';
import { Client, freshName } from '../support/client';
import { beat, startCorrespondence, startLive } from '../support/games';
import { watchConsoleErrors } from './support/console-errors';
import { pathOf, PHONE, test, watchReveals } from './support/online-table';
import { translatePage } from './support/translator';

test('two browsers play by a link, and the winner is on the leaderboard before and after a restart', async ({
  ownServer,
  visit,
}) => {
  // On the embedded database, as a first start has it.
  const server = await ownServer({ DATABASE_URL: undefined });
  const nobody = new Client(server.url);
  const ann = await visit(nobody, '/lobby');
  const errors = watchConsoleErrors(ann.page);
  await ann.nameField.fill('Ann');
  await ann.button('Invite a friend').click();
  const game = await ann.game();
  await expect(ann.link('Signed in as Ann')).toBeVisible();

  const link = ann.page.getByLabel('Send this link to a friend');
  await expect(link).toHaveValue(server.url + pathOf(game));
  const bob = await visit(nobody, await link.inputValue(), PHONE);
  await bob.nameField.fill(' ANN ');
  await bob.button('Accept the challenge').tap();
  await expect(bob.nameField).toHaveAccessibleDescription(/taken/);
  await bob.nameField.fill('Bob');
  await bob.button('Accept the challenge').tap();

  await expect(ann.page).toHaveTitle('Ready? Ann vs Bob · Roshambo');
  await expect(ann.button('I’m ready')).toBeFocused();
  expect((await nobody.query('searchUsers', { prefix: 'Bob' }, 'nodes { user { name } }')).nodes).toEqual([]);
  await ann.page.keyboard.press('Space');
  for (const score of [1, 2, 3]) {
    await Promise.all([
      ann.expectPhase('countdown').then(() => ann.page.keyboard.press('KeyS')),
      bob.weapon('Rock').tap(),
    ]);
    await Promise.all([ann.expectScores(score, 0), bob.expectScores(score, 0)]);
  }
  for (const { commentary } of [ann, bob]) await expect(commentary).toContainText('Ann wins!');
  await expect(ann.page).toHaveTitle('Ann vs Bob · Roshambo');

  await ann.page.getByLabel('Password').fill('short');
  await ann.button('Keep my name').click();
  await expect(ann.page.getByLabel('Password')).toHaveAccessibleDescription(/8/);
  await ann.page.getByLabel('Password').fill('paper covers rock');
  await ann.button('Keep my name').click();
  await expect(ann.page.getByText('The name is yours')).toBeVisible();
  expect((await nobody.signIn('Ann', 'paper covers rock')).token).toBeTruthy();

  await ann.link('Leaderboard').click();
  const leader = ann.page.getByRole('row').nth(1);
  await expect(leader).toContainText('Ann');
  expect(errors).toEqual([]);
  await server.stop();
  await server.start();
  await ann.page.reload();
  await expect(leader).toContainText('Ann');
  await expect(ann.link('Signed in as Ann')).toBeVisible();
});

test('a player sees the opponent come, choose and go, and the tab says when to move', async ({
  api,
  visit,
}) => {
  const [ann, bot] = await Promise.all([api.signUp(), api.signUp({ isBot: true })]);
  const game = await startLive(ann, bot);
  const table = await visit(ann, pathOf(game), {
    prepare: (page) =>
      page.addInitScript(() => {
        const value = [
          { ROCK: 'KeyQ', PAPER: 'KeyW', SCISSORS: 'KeyE' },
          { ROCK: 'KeyI', PAPER: 'KeyO', SCISSORS: 'KeyP' },
        ];
        localStorage.setItem('roshambo.keys', JSON.stringify({ version: 1, value }));
      }),
  });
  await expect(table.side(1).getByText('Bot', { exact: true })).toBeVisible();
  await expect(table.side(1)).toContainText('Disconnected');
  const socket = await bot.connect();
  await expect(table.side(1)).toContainText('Connected');
  await socket.close();
  await expect(table.side(1)).toContainText('Disconnected');

  await table.expectPhase('countdown');
  await expect(table.page).toHaveTitle(/^Your move!/);
  await bot.throw(game, 'PAPER');
  await expect(table.commentary).toContainText(`${bot.name} has chosen`);
  await expect(table.sign(1)).toHaveText('Locked in');
  await table.page.keyboard.press('KeyE');
  await table.expectScores(1, 0);

  await table.choose('Rock');
  await expect(table.sign(0)).toHaveText('You chose rock');
  await expect(table.page).toHaveTitle(`${ann.name} vs ${bot.name} · Roshambo`);
});

test('a key pressed during a reveal does not count for the next round', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob);
  await bob.throw(game, 'ROCK');
  const table = await visit(ann, pathOf(game));
  await table.expectPhase('countdown');
  // From inside the page, so that a slow machine cannot let the reveal pass first.
  await table.arena.evaluate((arena) => {
    const press = () => dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyD' }));
    new MutationObserver(() => arena.dataset.phase === 'reveal' && press()).observe(arena, {
      attributes: true,
    });
  });
  await table.choose('Paper');
  await table.expectScores(1, 0);
  await table.expectPhase('countdown');
  expect(await ann.see(game)).toMatchObject({ myNextRound: 2, myHiddenWeapons: [] });
});

test('cancelling and resigning are confirmed, and a cancel never turns into a loss', async ({
  api,
  visit,
}) => {
  const [ann, bob] = await api.signUpMany(2);
  const cancelled = await startLive(ann, bob);
  const table = await visit(ann, pathOf(cancelled));
  await table.button('Cancel game').click();
  await table.button('Yes, cancel').click();
  await expect(table.commentary).toContainText('Game cancelled');

  const game = await startLive(ann, bob);
  await table.page.goto(pathOf(game));
  await table.button('Cancel game').click();
  await bob.throw(game, 'ROCK');
  await expect(table.page.getByRole('dialog')).toContainText('too late to cancel');
  await expect(table.button('Yes, cancel')).toBeDisabled();
  await table.button('Stay in the game').click();
  await table.button('Resign').click();
  expect((await ann.see(game)).status).toBe('ACTIVE');
  await table.button('Yes, resign').click();
  await expect(table.commentary).toContainText(`${ann.name} resigned, so ${bob.name} won.`);
  expect(await ann.record()).toEqual({ wins: 0, losses: 1, draws: 0 });
});

test('a rematch can be declined, offered again and accepted, and carries the sets won', async ({
  api,
  visit,
}) => {
  const users = await api.signUpMany(2);
  const first = await startLive(...users, { scoreLimit: 1 });
  await users[0].throw(first, 'ROCK');
  await users[1].throw(first, 'SCISSORS');
  const [ann, bob] = await Promise.all(users.map((user) => visit(user, pathOf(first))));

  await ann.button('Rematch').click();
  await expect(bob.panel('Result')).toContainText(`${users[0].name} wants a rematch`);
  await expect(bob.page).toHaveTitle(/^Rematch\?/);
  await expect(ann.commentary).toContainText(`Waiting for ${users[1].name}`);
  await bob.button('Decline').click();
  await expect(ann.commentary).toContainText(`${users[1].name} declined the challenge`);

  await ann.button('Rematch').click();
  await bob.button('Accept').click();
  await Promise.all([ann.choose('Paper'), bob.choose('Rock')]);
  await expect(bob.commentary).toContainText(`${users[0].name} wins!`);
  await expect(bob.page.getByTestId(/^sets-/)).toHaveText(['2', '0']);
});

test('a spectator sees each reveal of two instant players, one after another', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob, { scoreLimit: 2 });
  let reveals;
  const table = await visit(api, pathOf(game), {
    prepare: async (page) => (reveals = await watchReveals(page)),
  });
  await table.expectPhase('countdown');
  for (const weapon of ['PAPER', 'SCISSORS', 'PAPER'])
    await Promise.all([ann.throw(game, weapon), bob.throw(game, 'ROCK')]);

  await expect(table.commentary).toContainText(`${ann.name} wins!`);
  const seen = await reveals();
  expect(seen.map(({ shown }) => shown)).toEqual(['Paper v Rock', 'Scissors v Rock', 'Paper v Rock']);
  expect(Math.min(...seen.map(({ ms }) => ms))).toBeGreaterThan(1000);
});

test('the Back button leads to a game as it is now, without playing it again', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob);
  let reveals;
  const table = await visit(api, pathOf(game), {
    prepare: async (page) => (reveals = await watchReveals(page)),
  });
  await table.expectPhase('countdown');
  await table.link('Find a game').click();
  await expect(table.panel('Games to watch')).toBeVisible();
  for (const round of [1, 2, 3])
    await Promise.all([ann.throw(game, 'PAPER', round), bob.throw(game, 'ROCK', round)]);
  await table.page.goBack();
  await expect(table.commentary).toContainText(`${ann.name} wins!`);
  expect(await reveals()).toEqual([]);
});

test('a correspondence game is filled at leisure, and then plays out round by round', async ({
  api,
  visit,
}) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startCorrespondence(ann, bob, 3);
  let reveals;
  const table = await visit(ann, pathOf(game), {
    prepare: async (page) => (reveals = await watchReveals(page)),
  });
  await bob.throw(game, 'ROCK');
  await expect(table.side(1)).toContainText('1 of 3 chosen');
  await table.expectScores('?', '?');

  await expect(table.weapon('Rock')).toBeEnabled();
  await table.page.context().setOffline(true);
  for (const key of ['KeyS', 'KeyA', 'KeyD', 'KeyD']) await table.page.keyboard.press(key);
  await expect(table.commentary).toContainText('Sending your rounds');
  const asked = table.page.waitForEvent('dialog');
  const leaving = table.page.goto('about:blank');
  await (await asked).accept();
  await leaving;
  await table.page.context().setOffline(false);
  await table.page.goto(pathOf(game));
  await expect(table.commentary).toContainText(`Waiting for ${bob.name}`);
  await expect(table.panel('Rounds').getByRole('listitem')).toHaveText([/Paper/, /Rock/, /Scissors/]);
  expect((await ann.see(game)).myHiddenWeapons).toEqual(['PAPER', 'ROCK', 'SCISSORS']);

  await bob.throw(game, 'ROCK');
  await bob.throw(game, 'PAPER');
  await expect(table.commentary).toContainText(`${ann.name} wins!`);
  expect((await reveals()).map(({ shown }) => shown)).toEqual([
    'Paper v Rock',
    'Rock v Rock',
    'Scissors v Paper',
  ]);

  const other = await visit(bob, pathOf(game));
  await other.expectPhase('reveal');
  await other.button('Skip ahead').click();
  await other.expectPhase('over');
  await other.button('Rematch').click();
  await other.button('Cancel game').click();
  await other.button('Yes, cancel').click();
  await expect(other.commentary).toContainText('Game cancelled');
});

test('by correspondence a double tap is one choice, and a swipe scrolls', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startCorrespondence(ann, bob, 5);
  const table = await visit(ann, pathOf(game), { ...PHONE, viewport: { width: 360, height: 560 } });
  const screen = await table.page.context().newCDPSession(table.page);
  async function middleOf(name: string) {
    await expect(table.weapon(name)).toBeEnabled();
    await table.weapon(name).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await table.weapon(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  /** Each touch brings its own time, which a slow machine cannot stretch. */
  async function touch(timestamp: number, first, ...later) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [first], timestamp });
    for (const point of later)
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point], timestamp });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }

  const rock = await middleOf('Rock');
  const start = Date.now() / 1000;
  for (const seconds of [0, 0.15, 1]) await touch(start + seconds, rock);
  const paper = await middleOf('Paper');
  const scrolled = () => table.page.evaluate(() => scrollY);
  const before = await scrolled();
  await touch(start + 2, ...[0, 30, 60, 90].map((up) => ({ x: paper.x, y: paper.y - up })));
  await expect.poll(scrolled).toBeGreaterThan(before);

  await table.page.keyboard.press('KeyD');
  await expect.poll(async () => (await ann.see(game)).myHiddenWeapons).toEqual(['ROCK', 'ROCK', 'SCISSORS']);
});

test('anyone can step through a finished game', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await startLive(ann, bob, { scoreLimit: 2 });
  for (const weapon of ['SCISSORS', 'PAPER', 'PAPER'])
    await Promise.all([ann.throw(game, weapon), bob.throw(game, 'ROCK')]);

  const table = await visit(api, pathOf(game));
  await table.expectScores(2, 1);
  await table.button('Next').click();
  await expect(table.commentary).toContainText('Rock crushes scissors');
  await table.expectScores(0, 1);
  await table.page.getByRole('button', { name: /^Round 3/ }).click();
  await table.expectScores(2, 1);
  await table.button('Back').click();
  await table.expectScores(1, 1);
  await table.button('Replay').click();
  await expect(table.commentary).toContainText(`${ann.name} wins!`);
});

test('links preview as a challenge or a result, under the host that was asked', async ({ api, page }) => {
  const [ann, bob] = await Promise.all([api.signUp({ name: freshName('Zoë ') }), api.signUp()]);
  async function previewOf(game) {
    const headers = {
      'user-agent': 'WhatsApp/2',
      'x-forwarded-host': 'play.example',
      'x-forwarded-proto': 'https',
    };
    const html = await (await api.fetch(pathOf(game), { headers })).text();
    return page.evaluate((source) => {
      const { head } = new DOMParser().parseFromString(source, 'text/html');
      const tags = [...head.querySelectorAll('meta[property^="og:"]')];
      return Object.fromEntries(tags.map((tag) => [tag.getAttribute('property').slice(3), tag.content]));
    }, html);
  }

  const invitation = await previewOf(await ann.mutate('newLiveGame', { listed: false }));
  expect(invitation.title).toBe(`${ann.name} challenges you · Roshambo`);
  expect(invitation.description).toContain('First to 3');
  expect(invitation.image).toMatch(/^https:\/\/play\.example\//);
  const image = await api.fetch(new URL(invitation.image).pathname);
  expect(image.headers.get('content-type')).toMatch(/^image\//);

  const result = await previewOf(await beat(ann, bob));
  expect(result.title).toBe(`${ann.name} vs ${bob.name} · Roshambo`);
  expect(result.description).toContain(`${ann.name} beat ${bob.name} 1–0.`);
});

test('a translated page plays on and stays current, with its names as they are', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const game = await ann.mutate('newLiveGame', { opponent: bob.name, scoreLimit: 2, roundSeconds: 60 });
  const table = await visit(bob, '/lobby');
  await expect(table.notices).toContainText('challenges you');
  await translatePage(table.page);
  await expect(table.notices).toContainText(`${ann.name} CHALLENGES YOU`);
  await table.notices.getByRole('button', { name: 'ACCEPT' }).click();
  await expect(table.commentary).toContainText(`WAITING FOR ${ann.name}`);
  await ann.act('ready', game);
  await table.choose('Paper');
  await ann.throw(game, 'ROCK');
  await table.expectScores(0, 1);
  await expect(table.commentary).toHaveText('CHOOSE YOUR WEAPON!BEFORE THE TIMER ENDS');
  await ann.act('resignGame', game);
  await expect(table.commentary).toHaveText(`${bob.name} WINS!${ann.name} RESIGNED, SO ${bob.name} WON.`);
});
