import { expect } from '@playwright/test';
import { Client, freshName } from '../support/client';
import { beat, startCorrespondence, startLive } from '../support/games';
import { expectAccessible } from './support/axe';
import { type OnlineTable, pathOf, PHONE, test } from './support/online-table';
import { watchScripts } from './support/scripts-loaded';
import { expectNoSidewaysScroll } from './support/sideways-scroll';

test('an empty lobby offers the CPU, and calls the player back when a stranger wants a match', async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer();
  const nobody = new Client(server.url);
  const ann = await visit(nobody, '/lobby');
  await expect(ann.panel('Open games')).toContainText('Nobody is waiting');
  await expect(ann.page.getByText('0 players online')).toBeVisible();
  await ann.nameField.fill('Ann');
  await ann.button('Play the CPU while you wait').click();
  await expect(ann.page).toHaveTitle('Play the CPU · Roshambo');

  const onlooker = await visit(nobody, '/lobby');
  await expect(onlooker.panel('Open games').getByRole('listitem')).toContainText(['Ann']);
  await expect(onlooker.page.getByText('1 player online')).toBeVisible();

  const bob = await visit(nobody, '/lobby');
  await bob.nameField.fill('Bob');
  await bob.nameField.press('Enter');
  await expect(ann.notices).toContainText('Bob is waiting for you');
  await expect(ann.page).toHaveTitle('Bob is waiting for you · Roshambo');
  await ann.link('Go to the game').click();
  await ann.button('I’m ready').click();
  await expect(ann.notices).toBeEmpty();

  await expect(onlooker.panel('Games to watch')).toContainText('Ann 0–0 Bob');
  await expect(onlooker.panel('Open games')).toContainText('Nobody is waiting');
  await onlooker.link('Watch').click();
  expect(await onlooker.game()).toEqual(await bob.game());
});

test('a custom game is listed with its settings, and joined in one click', async ({ api, visit }) => {
  const users = await api.signUpMany(2);
  const [ann, bob] = await Promise.all(users.map((user) => visit(user, '/lobby')));
  await ann.button('Custom game').click();
  await ann.page.getByLabel('Score limit').fill('7');
  await ann.page.getByLabel('Seconds a round').fill('42');
  await ann.button('Create the game').click();
  await expect(ann.commentary).toContainText('Looking for an opponent');

  const offer = bob.panel('Open games').getByRole('listitem').filter({ hasText: users[0].name });
  await expect(offer).toContainText('First to 7, 42 s a round');
  await offer.getByRole('button', { name: 'Join' }).click();
  await ann.button('I’m ready').click();
  await bob.expectPhase('countdown');
});

test('the link to a private, friendly long match can be copied, and says when it works on this computer only', async ({
  api,
  visit,
}) => {
  const ann = await api.signUp();
  const table = await visit(ann, '/lobby', { permissions: ['clipboard-read'] });
  await table.button('Custom game').click();
  await table.page.getByRole('radio', { name: 'Long match' }).check();
  for (const box of ['Friendly', 'Private']) await table.page.getByLabel(box).check();
  await table.button('Create the game').click();
  await expect(table.commentary).toContainText('100 rounds, 5 s a round, friendly');
  await expect(table.page.getByRole('img', { name: `QR code for ${table.page.url()}` })).toBeVisible();
  await table.button('Copy').click();
  await expect(table.button('Copied')).toBeVisible();
  expect(await table.page.evaluate(() => navigator.clipboard.readText())).toBe(table.page.url());
  expect((await ann.see(await table.game())).listed).toBe(false);
  await expect(table.page.getByText('works on this computer only. To play')).toContainText('HOST=0.0.0.0');
});

test('a visitor follows a challenge link, finds an opponent by prefix and keeps the form through a slip', async ({
  api,
  visit,
}) => {
  const stem = freshName('');
  const zoe = await api.signUp({ name: `Zoë ${stem}` });
  const table = await visit(api, `/lobby?challenge=${stem}`);
  const dialog = table.page.getByRole('dialog');
  await expect(dialog.getByLabel('Opponent')).toHaveValue(stem);
  await expect(dialog.getByRole('link', { name: 'Already have a name?' })).toHaveAttribute(
    'href',
    `/account?next=${encodeURIComponent(`/lobby?challenge=${stem}`)}`,
  );
  await dialog.getByLabel('Your name').fill(freshName());
  await dialog.getByLabel('Correspondence').check();
  await dialog.getByLabel('Rounds').fill('5');
  await table.button('Send the challenge').click();
  await expect(dialog.getByRole('alert')).toContainText('no player with that name');
  await expect(dialog.getByLabel('Your name')).toBeHidden();

  await dialog.getByLabel('Opponent').fill(` zoe ${stem.slice(0, 6)}`);
  await table.button(zoe.name).click();
  await table.button('Send the challenge').click();
  expect(await zoe.see(await table.game())).toMatchObject({ totalRounds: 5, mySeat: 1 });
});

test('a challenge shows up on any page, and can be declined or accepted', async ({ api, visit }) => {
  const users = await api.signUpMany(2);
  const bob = await visit(users[1], '/hotseat');
  const declined = await startCorrespondence(...users);
  await expect(bob.notices).toContainText(`${users[0].name} challenges you`);
  await expect(bob.page).toHaveTitle(`${users[0].name} challenges you · Roshambo`);
  await bob.button('Decline').click();
  await expect(bob.notices).toBeEmpty();
  expect((await api.see(declined)).status).toBe('CANCELLED');

  const ann = await visit(users[0], `/lobby?challenge=${users[1].name}`);
  await ann.button('Send the challenge').click();
  await expect(bob.page).toHaveTitle(`${users[0].name} challenges you · Roshambo`);
  await bob.button('Accept').click();
  await ann.button('I’m ready').click();
  await bob.expectPhase('countdown');
});

test('Back after a challenge, sent or not, does not open its form again', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const table = await visit(ann, `/players/${bob.name}`);
  await table.link('Challenge').click();
  await table.button('Send the challenge').click();
  await table.game();
  await table.page.goBack();
  await expect(table.page.getByRole('heading', { level: 1 })).toHaveText(bob.name);

  await table.link('Challenge').click();
  await table.button('Close').click();
  await table.link('Open').click();
  await table.game();
  await table.page.goBack();
  await expect(table.button('Challenge a player')).toBeEnabled();
  await expect(table.page.getByRole('dialog')).toBeHidden();
});

test('a notice holds off until a running game is over', async ({ api, visit }) => {
  const [ann, bob, cat] = await api.signUpMany(3);
  const game = await startLive(ann, bob);
  await startCorrespondence(cat, ann);
  const table = await visit(ann, '/lobby');
  await expect(table.notices).toContainText(`${cat.name} challenges you`);
  await table.link('Go to the game').click();
  await table.expectPhase('countdown');
  await expect(table.notices).toBeEmpty();
  await bob.act('resignGame', game);
  await expect(table.notices).toContainText(`${cat.name} challenges you`);
});

test('a visitor to local play downloads none of the online code', async ({ api, visit }) => {
  async function scriptsFor(client) {
    let scripts;
    const table = await visit(client, '/hotseat', { prepare: (page) => (scripts = watchScripts(page)) });
    await table.page.waitForLoadState('networkidle');
    return async () => (await scripts()).join().includes('graphql-transport-ws');
  }
  expect(await (await scriptsFor(api))()).toBe(false);
  await expect.poll(await scriptsFor(await api.signUp())).toBe(true);
});

test('own games put “your move” first, and stay true across an outage', async ({ api, visit }) => {
  const [ann, bob, cat, dan] = await api.signUpMany(4);
  await ann.throw(await startCorrespondence(ann, bob), 'ROCK');
  const owed = await startCorrespondence(ann, cat);
  await ann.throw(await startCorrespondence(ann, dan), 'ROCK');
  const table = await visit(ann, '/lobby');
  const rows = table.panel('Your games').getByRole('listitem');
  await expect(rows).toContainText([`${cat.name} Your move`, 'Waiting', 'Waiting']);
  await expect(rows.first()).toContainText(cat.name);

  await table.page.context().setOffline(true);
  await expect(table.banner).toBeVisible();
  await cat.act('cancelGame', owed);
  await table.page.context().setOffline(false);
  await expect(rows).toHaveText([/Declined/, /Waiting/, /Waiting/]);
});

test('pages that can open neither a socket nor a stream say so, and fill in once they can', async ({
  api,
  visit,
}) => {
  const game = await startLive(...(await api.signUpMany(2)));
  let blocked = true;
  const prepare = async (page) => {
    await page.route('**/graphql', (route) => (blocked ? route.abort() : route.continue()));
    await page.routeWebSocket('**/graphql', (socket) =>
      blocked ? socket.close({ code: 4000 }) : void socket.connectToServer(),
    );
  };
  const [lobby, table] = await Promise.all(
    ['/lobby', pathOf(game)].map((path) => visit(api, path, { prepare })),
  );
  for (const { banner } of [lobby, table]) await expect(banner).toBeVisible();
  await expect(lobby.panel('Games to watch')).toContainText('Loading…');
  await expect(table.commentary).toContainText('Connecting…');
  await expectAccessible(lobby.page);

  blocked = false;
  await expect(lobby.panel('Games to watch')).toContainText(game.players[0].user.name);
  await table.expectPhase('countdown');
});

async function expectFit({ page }: OnlineTable) {
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, { runOnly: ['color-contrast', 'link-in-text-block'] });
  await page.emulateMedia({ colorScheme: 'light' });
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
}

test('the lobby and each stage of a game pass axe, light and dark, and fit 360 px', async ({
  api,
  visit,
}) => {
  const longName = () => freshName('W'.repeat(16));
  const [ann, bob] = await Promise.all([
    api.signUp({ name: longName() }),
    api.signUp({ name: longName(), isBot: true }),
  ]);
  // The lobby lists an absent host for 30 s only.
  const presence = await bob.connect();
  const offer = await bob.mutate('newLiveGame', { scoreLimit: 9 });
  const visitor = await visit(api, pathOf(offer), PHONE);
  await expectFit(visitor);
  await visitor.page.goto('/games/gone');
  await expectFit(visitor);

  const letters = await startCorrespondence(bob, ann, 2);
  const table = await visit(ann, '/lobby', PHONE);
  await expect(table.notices).toContainText('challenges you');
  await expect(table.panel('Open games')).toContainText(bob.name);
  await expectFit(table);
  await table.button('Dismiss').click();
  await table.button('Challenge a player').click();
  await expect(table.page.getByLabel('Opponent')).toBeFocused();
  await table.page.keyboard.type(bob.name);
  await expect(table.page.getByRole('group', { name: 'Matching players' })).toContainText(bob.name);
  await expectFit(table);
  await bob.act('cancelGame', offer);
  await presence.close();

  await ann.throw(letters, 'ROCK');
  const waiting = await ann.mutate('newLiveGame', { listed: false });
  const games = [letters, waiting, await beat(ann, bob), await startLive(ann, bob)];
  for (const [index, phase] of ['idle', 'idle', 'over', 'countdown'].entries()) {
    await table.page.goto(pathOf(games[index]));
    await table.expectPhase(phase);
    await expectFit(table);
  }
});
