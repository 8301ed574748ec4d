import { expect } from '@playwright/test';
import getPort from 'get-port';
import { Client } from '../support/client';
import { beat } from '../support/games';
import { mailSettings } from '../support/mail-server';
import { expectSoundLooks } from './support/looks';
import { PHONE, test } from './support/online-table';

const ADMIN_TOKEN = 'the token of this operator';

test('without a token, the page says how to set one', async ({ api, visit }) => {
  const { page } = await visit(api, '/admin');
  await expect(page.getByRole('main')).toContainText('ADMIN_TOKEN=');
});

test('the operator runs the site from a phone', async ({ ownServer, visit }) => {
  const server = await ownServer({
    ADMIN_TOKEN,
    ...mailSettings(await getPort({ host: '127.0.0.1' })),
  });
  const api = new Client(server.url);
  const [cheat, ann] = [await api.signUp({ name: 'Cheat' }), await api.signUp({ email: 'ann@example.com' })];
  for (let count = 0; count < 5; count += 1) await beat(cheat, ann);
  for (let count = 0; count < 20; count += 1) await api.signUp();
  const player = await visit(cheat, '/lobby');
  const { page, button, panel } = await visit(api, '/admin', PHONE);
  await page.getByLabel('Admin token').fill('a guess');
  await button('Open').click();
  await expect(page.getByText('That is not this site’s token.')).toBeVisible();
  await page.getByLabel('Admin token').fill(ADMIN_TOKEN);
  await button('Open').click();

  await panel('Players').getByRole('button', { name: 'Next' }).click();
  await expect(panel('Players').getByRole('listitem')).toHaveCount(2);
  await page.getByLabel('Find a player').fill('chéa');
  await expect(panel('Players').getByRole('listitem')).toHaveCount(1);

  async function act(name: string, newName?: string) {
    await panel('Likely farming').getByRole('button', { name }).click();
    if (newName) await page.getByRole('dialog').getByLabel('New name').fill(newName);
    await page.getByRole('dialog').getByRole('button', { name }).click();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await panel('Likely farming').getByText('Cheat').click();
  await act('Void games');
  await expect(player.page.getByText('has voided games that you played')).toBeVisible();
  await act('Suspend');
  await expect(player.page.getByText('This account is suspended')).toBeVisible();
  await expect(player.banner).toBeHidden();
  await act('Rename', 'Reformed');
  await expect(player.page.getByText('changed your name from Cheat to Reformed')).toBeVisible();
  await act('Lift the suspension');
  await expect(player.page.getByText('This account is suspended')).toBeHidden();

  await player.button('Quick match').click();
  await expect(player.page).toHaveURL(/\/games\//);
  await expect.poll(() => api.query('user', { name: 'Reformed' }, 'online')).toEqual({ online: true });
  expect((await ann.mutate('quickMatch')).players).toHaveLength(2);
  await act('Suspend');
  await expect(player.page.getByRole('main')).toContainText(/cancelled|called off/i);

  await ann.mutate('newClub', { name: 'Troll den' }, 'id');
  await page.getByLabel('Words to refuse').fill('troll, ogre');
  await button('Add words').click();
  await button('Stop refusing troll').click();
  await expect(panel('Who may come in').getByRole('listitem')).toHaveText([/ogre/]);
  await button('Close the club').click();
  await button('Close it for good').click();
  await expect(panel('Clubs')).toContainText('There are no clubs.');
  await page.getByLabel('Sign-ups are open').uncheck();
  await expect(panel('Log').getByRole('listitem')).toContainText([
    'Closed sign-ups',
    'Closed the club Troll den',
    'Suspended Reformed',
    'Renamed Cheat to Reformed',
    'Suspended Cheat',
    'Voided the games of Cheat (5)',
  ]);
  await expect(panel('Stuck mail')).toContainText('ECONNREFUSED');
  await expectSoundLooks(page);

  const visitor = await visit(api, '/lobby');
  await expect(visitor.page.getByText('not taking new players')).toBeVisible();
});
