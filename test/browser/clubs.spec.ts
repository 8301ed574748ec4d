import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/axe';
import { expectSoundLooks } from './support/looks';
import { PHONE, test } from './support/online-table';

test('a club goes from its invitation to a table, a tournament and a removal', async ({ api, visit }) => {
  const stranger = await api.signUp();
  const guestName = stranger.name;
  const owner = await visit(api, '/c');
  await owner.nameField.fill('Boss');
  await owner.page.getByLabel('Club name').fill('<b>Office</b>');
  await owner.button('Create the club').click();
  await expect(owner.panel('Next for you')).toContainText('Invite the others');
  const clubPath = new URL(owner.page.url()).pathname;
  const code = await owner.page.getByTestId('code').textContent();
  for (const path of [clubPath, `${clubPath}/screen`, `${clubPath}/members`])
    expect(await (await api.fetch(path)).text()).not.toContain('Office');

  // No script arrives until the guest is in.
  const guest = await visit(api, `/join?code=${code.toLowerCase()}`, {
    ...PHONE,
    prepare: (page) => page.route('**/_next/**/*.js', (route) => route.abort()),
  });
  await guest.nameField.fill('boss');
  await guest.button('Join the club').click();
  await expect(guest.page.getByText('Someone in this group has that name.')).toBeVisible();
  await expect(guest.link('Is that you, on another device?')).toBeVisible();
  await guest.nameField.fill(guestName);
  await guest.page.unrouteAll();
  await guest.button('Join the club').click();
  await expect(guest.page.getByRole('heading', { level: 1 })).toHaveText('<b>Office</b>');

  await owner.button(`Play ${guestName}`).click();
  await guest.panel('Next for you').getByRole('button', { name: 'Accept' }).click();
  await expect(guest.side(0).getByText('Boss', { exact: true })).toBeVisible();
  await Promise.all([owner.choose('Rock'), guest.choose('Paper')]);
  await owner.button('Resign').click();
  await owner.button('Yes, resign').click();
  await guest.link('Back to the club').click();
  await expect(guest.panel('Table').getByRole('row')).toHaveText([
    /Points/,
    `1${guestName}1002`,
    '2Boss0010',
  ]);
  await expectSoundLooks(guest.page);
  const [download] = await Promise.all([
    guest.page.waitForEvent('download'),
    guest.button('Download CSV').click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain(`\r\n1,"${guestName}",1,0,0,2\r\n`);

  const wall = await owner.newTab(`${clubPath}/screen`);
  await guest.link('Host one').click();
  await guest.page.getByLabel('Tournament name').fill('Friday cup');
  await guest.button('Create the tournament').click();
  await expect(wall.page.getByText('Friday cup')).toBeVisible();
  await expectAccessible(wall.page);
  await owner.notices.getByRole('link', { name: 'Join' }).click();
  await owner.button('Join').click();
  await expect(owner.page.getByRole('status').filter({ hasText: 'You’re in!' })).toContainText('Boss');

  await guest.link('Back to the club').click();
  await owner.page.goto(`${clubPath}/members`);
  await expectSoundLooks(owner.page);
  await owner.button(`Manage ${guestName}`).click();
  await owner.button('Remove from the club').click();
  await expect(guest.page.getByRole('heading', { level: 1 })).toHaveText('Members only');
  await owner.button('Delete the club').click();
  await owner.button('Delete it for good').click();
  await expect(wall.page.getByRole('heading', { level: 1 })).toHaveText('Members only');
});

test('a code takes a name to a second device, which is warned of losing its own', async ({ api, visit }) => {
  const [ann, bob] = await api.signUpMany(2);
  const [first, second] = [await visit(ann, '/account'), await visit(bob, '/device?next=/lobby', PHONE)];
  await first.button('Use on another device').click();
  const code = await first.page.getByTestId('code').textContent();
  await expectAccessible(first.page);
  await second.page.getByLabel('Code', { exact: true }).fill(code.toLowerCase());
  await second.button('Continue').click();
  await expect(second.page.getByText('which has no password')).toContainText(bob.name);
  await second.button('Sign in anyway').click();
  await second.link('Continue').click();
  await expect(second.page).toHaveURL('/lobby');
  await expect(second.page.getByRole('banner')).toContainText(ann.name);

  await first.button('Close').click();
  await first.button('Sign out everywhere else').click();
  await first.button('Yes, sign them out').click();
  await expect(first.page.getByText('1 other device is signed out.')).toBeVisible();
  await expect(second.page.getByText('You are no longer signed in')).toBeVisible();
});
