import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { HOUR } from '../../src/lib/time';
import { Client, freshName } from '../support/client';
import { expectAccessible } from './support/axe';
import { expectSoundLooks } from './support/looks';
import { PHONE, test } from './support/online-table';
import { alwaysThrow, openCup } from './support/rivals';
import { translatePage } from './support/translator';

test('an arena goes from a code to a champion, with a latecomer on a translated page, and then again', async ({
  api,
  visit,
}) => {
  const [organiser, rival, idler] = await api.signUpMany(3);
  const host = await visit(organiser, '/tournaments');
  await expect(host.page.getByRole('radio', { name: 'Arena' })).toBeChecked();
  await expect(host.page.getByLabel('Friendly')).toBeChecked();
  await expect(host.page.getByLabel('Listed')).not.toBeChecked();
  await host.page.getByLabel('Tournament name').fill('<b>Party</b>');
  await host.page.getByText('Start time and games').click();
  await host.page.getByLabel('Score limit').fill('1');
  await host.page.getByLabel('Seconds a round').fill('60');
  await host.button('Create the tournament').click();
  const spaced = await host.page.getByTestId('code').textContent();
  const code = spaced.replace(' ', '');
  const screen = await visit(api, `/t/${code}/screen`);
  const socket = await alwaysThrow(rival, 'PAPER');
  for (const entrant of [rival, idler]) await entrant.mutate('joinTournament', { code }, 'code');
  await expect(screen.page.getByRole('listitem')).toHaveCount(2);
  await expectSoundLooks(host.page);
  await host.button('Start with 2 players').click();
  await expect(screen.page.getByTestId('clock')).toHaveText(/^9:\d\d$/);
  await idler.mutate('leaveTournament', { code }, 'code');

  const phone = await visit(api, '/tournaments', PHONE);
  await phone.page.getByLabel('Code').fill(` ${spaced.toLowerCase()}`);
  await phone.button('Join').click();
  await phone.nameField.fill(rival.name);
  await phone.button('Join').click();
  await expect(phone.page.getByText('Someone in this group has that name.')).toBeVisible();
  await phone.nameField.fill(organiser.name);
  await phone.button('Join').click();
  await expect(phone.arena.getByText(organiser.name, { exact: true })).toBeVisible();
  await translatePage(phone.page);
  await expect(phone.page.getByRole('heading', { level: 1 })).toHaveText('<b>Party</b>');
  await phone.choose('Scissors');
  await expect(phone.page.getByText('1ST PLACE, 2 POINTS')).toBeVisible();

  await expect(phone.weapon('Scissors')).toBeEnabled();
  await phone.page.getByRole('button', { name: 'Take a break' }).click();
  await expect(screen.arena).toContainText(rival.name);
  await expect(screen.page.getByRole('img', { name: /^QR code/ })).toBeVisible();
  await expectAccessible(screen.page);
  await host.button('Pause').click();
  await expect(screen.page.getByText('Paused')).toBeVisible();
  await phone.choose('Scissors');
  await expect(phone.page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await expect(screen.page.getByRole('img', { name: '2 wins in a row' })).toBeVisible();
  await host.button('End it now').click();
  await host.button('Yes, end it').click();
  await expect(phone.page.getByText('You are the champion!')).toBeVisible();
  await expect(screen.page.getByRole('list', { name: 'Podium' })).toContainText('4 points');

  // The phone is away while the host plays again, and catches up when it returns.
  await phone.page.goto('about:blank');
  await host.page.getByRole('radio', { name: 'Knockout' }).check();
  await host.button('Play again').click();
  await expect(host.page.getByText(/^Knockout · /)).toBeVisible();
  await expect(screen.page).toHaveURL(`${host.page.url()}/screen`);
  await phone.page.goto(`/t/${code}`);
  await expect(phone.page.getByRole('heading', { name: 'You’re in!' })).toBeVisible();
  await phone.page.goBack();
  await expect(phone.link('Go to the next tournament')).toBeVisible();
  await socket.close();
});

test('whoever goes out follows the winner into the final, and their cheer reaches the screen', async ({
  api,
  visit,
}) => {
  const players = await api.signUpMany(4);
  const cup = await openCup(players[1], players, { friendly: true });
  const [phone, screen] = [
    await visit(players[0], cup.path, PHONE),
    await visit(players[1], `${cup.path}/screen`),
  ];
  await cup.start();
  const games = await Promise.all(
    players.map(
      async (player) => (await player.query('tournament', { code: cup.code }, 'myGame { id mySeat }')).myGame,
    ),
  );
  await expect(screen.page.getByRole('list', { name: 'Semi-finals' })).toHaveCount(2);
  await expectAccessible(screen.page);
  await expect(screen.link('Host, your match is on!')).toBeVisible();
  for (const index of [1, 2, 3]) await players[index].act('ready', games[index]);
  await phone.choose('Rock');
  for (const index of [1, 2, 3])
    await players[index].throw(
      games[index],
      games[index].id === games[0].id || games[index].mySeat ? 'PAPER' : 'ROCK',
    );

  await expect(screen.page.getByTestId('crowd')).toHaveText([/^1 fan, 0 cheers/, /^1 fan, 0 cheers/]);
  await expect(phone.commentary).toContainText('About to start');
  await phone.button('Cheer!').click();
  await expect(screen.page.getByTestId('crowd').filter({ hasText: players[0].name })).toContainText(
    '1 cheer',
  );
  await expectSoundLooks(phone.page);
});

test('a removed guest is told, and is offered no way back in', async ({ api, visit }) => {
  const [organiser, guest] = await api.signUpMany(2);
  const cup = await openCup(organiser, [guest]);
  const [host, phone] = [await visit(organiser, cup.path), await visit(guest, cup.path, PHONE)];
  await host.button(`Remove ${guest.name}`).click();
  await host.button('Remove').click();
  await expect(phone.page.getByText('The host removed you')).toBeVisible();
  await expect(phone.page.getByRole('main').getByRole('button')).toHaveCount(0);
});

test('a round robin has a cross table, and a CSV in which names stay text', async ({ api, visit }) => {
  const [winner, loser] = [await api.signUp({ name: freshName('-1-') }), await api.signUp()];
  const sockets = [await alwaysThrow(winner, 'PAPER'), await alwaysThrow(loser, 'ROCK')];
  const cup = await openCup(winner, [winner, loser], {
    format: 'ROUND_ROBIN',
    scoreLimit: null,
    totalRounds: 20,
  });
  await cup.start();
  const { page, button } = await visit(api, cup.path);
  await expect(page.getByRole('list', { name: 'Podium' })).toBeVisible();
  await button('Cross table').click();
  await expect(page.getByRole('cell')).toHaveText(['', '20–0', '0–20', '']);
  await expectSoundLooks(page);

  const [download] = await Promise.all([page.waitForEvent('download'), button('Download CSV').click()]);
  expect(await readFile(await download.path(), 'utf8')).toContain(
    `\r\n1,"'${winner.name}",1,1,0,0,0,20,,,20,0\r\n`,
  );
  await Promise.all(sockets.map((socket) => socket.close()));
});

test('only a listed tournament is on the list, with a countdown to its start', async ({ api, visit }) => {
  const [organiser, name] = [await api.signUp(), freshName()];
  const startsAt = new Date(Date.now() + HOUR / 2).toISOString();
  await openCup(organiser, [], { name: `${name} private` });
  const { code } = await openCup(organiser, [], { name, listed: true, startsAt });
  const { page } = await visit(api, '/tournaments');
  await expect(page.getByRole('link', { name })).toHaveText([name]);
  await page.getByRole('link', { name }).click();
  await expect(page.getByText('Starts in')).toHaveText(/^Starts in 29:\d\d$/);

  // A visitor's page is live only if they ask to watch.
  await page.getByRole('link', { name: 'Just watch' }).click();
  await expect(page.getByText('You are watching.')).toBeVisible();
  await organiser.mutate('joinTournament', { code }, 'code');
  await expect(page.getByText('1 player', { exact: true })).toBeVisible();
});

test('a wrong code says so, and asks again', async ({ api, visit }) => {
  const { page } = await visit(api, '/t/nope');
  await expect(page.getByText('There is no tournament with that code.')).toBeVisible();
  await expect(page.getByLabel('Code')).toBeVisible();
});

test('a screen that was opened as localhost shows the address that phones can reach', async ({
  ownServer,
  visit,
}) => {
  const server = await ownServer({ PUBLIC_URL: 'http://party.example:3000' });
  const api = new Client(server.url);
  const cup = await openCup(await api.signUp(), []);
  const { page } = await visit(api, `${cup.path}/screen`);
  await expect(
    page.getByRole('img', { name: `QR code for http://party.example:3000${cup.path}` }),
  ).toBeVisible();
  await expect(page.getByText('Phones cannot reach 127.0.0.1')).toBeVisible();
});
