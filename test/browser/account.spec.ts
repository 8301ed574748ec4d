import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { Client, freshName } from '../support/client';
import { beat } from '../support/games';
import { panel, submit } from './support/account-page';
import { expectAccessible } from './support/axe';
import { watchConsoleErrors } from './support/console-errors';
import { expectSoundLooks } from './support/looks';
import { signInAs } from './support/sign-in';

const api = new Client(process.env.BASE_URL);
const PASSWORD = 'correct horse';

async function openAccount(page: Page, form = {}) {
  const user = await api.signUp(form);
  await signInAs(page, user);
  await page.goto('/account');
  return user;
}

test('a name alone signs up; signing out warns until there is a password, which signs in again', async ({
  page,
}) => {
  const errors = watchConsoleErrors(page);
  const name = freshName('Zoë ');
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/account');
  await expect(page.getByText('This server sends no mail')).toBeVisible();
  await expectSoundLooks(page);
  await submit(panel(page, 'New here?'), 'Sign up', { Name: ` ${name} ` });
  await expect(page.getByRole('main').getByText(`Signed in as ${name}`)).toBeInViewport();
  await expect(panel(page, 'E-mail')).toContainText('This server sends no mail');

  await submit(page, 'Sign out');
  await expect(page.getByRole('dialog')).toContainText(`${name} and its record will be lost for good`);
  await expectAccessible(page);
  await submit(page, 'Cancel');

  await submit(page, 'Add password', { 'New password': PASSWORD });
  await expect(page.getByRole('button', { name: 'Change password' })).toBeVisible();
  await submit(page, 'Sign out');
  await submit(panel(page, 'Played before?'), 'Sign in', { Name: name.toUpperCase(), Password: PASSWORD });
  await expect(page.getByRole('main').getByText(`Signed in as ${name}`)).toBeInViewport();
  expect(errors).toEqual([]);
});

test('signing out without a password can be insisted on, and reaches every tab', async ({
  page,
  context,
}) => {
  await openAccount(page);
  const other = await context.newPage();
  await other.goto('/account');
  await expect(other.getByRole('button', { name: 'Sign out', exact: true })).toBeEnabled();
  await submit(page, 'Sign out');
  await submit(page, 'Sign out anyway');
  for (const tab of [page, other]) {
    await expect(panel(tab, 'New here?')).toBeVisible();
    await expect(tab.getByText('no longer signed in')).toBeHidden();
  }
});

test('a refusal or a lost connection is explained, and what was typed stays', async ({ page, context }) => {
  const { name } = await api.signUp({ password: PASSWORD });
  await page.goto('/account');
  const [signUp, signIn] = [panel(page, 'New here?'), panel(page, 'Played before?')];
  await submit(signUp, 'Sign up', { Name: name });
  await expect(signUp.getByRole('alert')).toContainText('taken');
  await expect(signUp.getByLabel('Name')).toHaveValue(name);
  await submit(signIn, 'Sign in', { Name: name, Password: 'a wrong guess' });
  await expect(signIn.getByRole('alert')).toContainText('password');

  await context.setOffline(true);
  await submit(signIn, 'Sign in', { Password: PASSWORD });
  await expect(signIn.getByRole('alert')).toContainText('cannot be reached');
  await context.setOffline(false);
  await submit(signIn, 'Sign in');
  await expect(page.getByRole('main').getByText(`Signed in as ${name}`)).toBeVisible();
});

test('signing in comes back to a path of this site, and to no other site', async ({ page }) => {
  const { name } = await api.signUp({ password: PASSWORD });
  await page.goto(`/account?next=${encodeURIComponent('/leaderboard?order=rating')}`);
  await submit(panel(page, 'Played before?'), 'Sign in', { Name: name, Password: PASSWORD });
  await expect(page).toHaveURL('/leaderboard?order=rating');
  await expect(page.getByRole('banner')).toContainText(name);

  const answer = await page.request.get('/account?next=//example.invalid', { maxRedirects: 0 });
  expect(answer.status()).toBe(200);
});

test('changing the password needs the current one, and ends other sessions', async ({ page }) => {
  const { name } = await openAccount(page, { password: PASSWORD });
  const elsewhere = await api.signIn(name, PASSWORD);
  const form = panel(page, 'Password');
  await submit(form, 'Change password', {
    'Current password': 'a wrong guess',
    'New password': 'battery staple',
  });
  await expect(form.getByRole('alert')).toContainText('not your current password');
  await submit(form, 'Change password', { 'Current password': PASSWORD });
  await expect(form.getByRole('status')).toHaveText('Your password is saved.');
  await expect(form.getByLabel('New password')).toHaveValue('');
  expect(await elsewhere.query('viewer', {}, 'hasPassword')).toBeNull();
  expect((await api.signIn(name, 'battery staple')).token).toBeTruthy();
});

test('an address can be changed and removed, and the bot mark and reminders are saved as they are ticked', async ({
  page,
}) => {
  const user = await openAccount(page, { email: 'old@example.com' });
  const field = page.getByLabel('E-mail address');
  for (const email of ['zoë@example.com', null]) {
    await submit(page, 'Save address', { 'E-mail address': email ?? '' });
    await expect(panel(page, 'E-mail').getByText(/saved/i)).toBeVisible();
    await expect(field).toHaveAttribute('value', email ?? '');
    await expect(field).toHaveValue(email ?? '');
    expect(await user.query('viewer', {}, 'email')).toEqual({ email });
  }

  await page.reload();
  await expect(page.getByRole('button', { name: 'Sign out', exact: true })).toBeEnabled();
  await page.getByLabel('A program plays this account').check();
  await expect(page.getByRole('main').getByText(`Signed in as ${user.name} Bot`)).toBeVisible();
  await page.getByLabel('Remind me when it is my move').uncheck();
  await expect.poll(() => user.query('viewer', {}, 'reminders')).toEqual({ reminders: false });
  await expect(panel(page, 'E-mail').getByText('Saved.')).toBeVisible();
});

test('an API token is shown once, works, and stops working when revoked', async ({ page }) => {
  const { name } = await openAccount(page);
  await submit(page, 'Create token', { 'What it is for': '<b>My bot</b>' });
  const token = await page.getByLabel('Your new token').inputValue();
  await submit(page, 'Copy');
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  const whoIs = () => api.with({ token }).query('viewer', {}, 'user { name }');
  expect(await whoIs()).toEqual({ user: { name } });
  await expect(page.getByRole('listitem').getByText('<b>My bot</b>')).toBeVisible();
  await expect(page.getByRole('listitem')).toContainText('last used just now');
  await expectSoundLooks(page);

  await page.reload();
  expect(await page.content()).not.toContain(token);
  await submit(page, 'Revoke <b>My bot</b>');
  await submit(page, 'Revoke token');
  await expect(panel(page, 'API tokens').getByRole('listitem')).toHaveCount(0);
  await expect(page.getByText('The token <b>My bot</b> is revoked.')).toBeVisible();
  expect(await whoIs()).toBeNull();
});

test('a player downloads their data, then deletes the account', async ({ page }) => {
  const user = await openAccount(page, { password: PASSWORD });
  await page.setViewportSize({ width: 360, height: 640 });
  const game = await beat(user, await api.signUp());
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download my data' }).click();
  const data = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  expect(data).toMatchObject({ profile: { name: user.name, wins: 1 }, games: [{ id: game.id }] });

  await submit(page, 'Delete my account');
  await submit(page.getByRole('dialog'), 'Delete for good', { 'Current password': PASSWORD });
  await expect(page.getByText('Your account has been deleted.')).toBeInViewport();
  await expect(user.record()).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

test('a device that is signed out from elsewhere says so, at once and on its next visit', async ({
  page,
}) => {
  const { name } = await openAccount(page, { password: PASSWORD });
  await expect(page.getByRole('button', { name: 'Sign out', exact: true })).toBeEnabled();
  const elsewhere = await api.signIn(name, PASSWORD);
  await elsewhere.mutate('setPassword', { password: 'battery staple', currentPassword: PASSWORD }, 'email');
  const notice = page.getByText(`You are no longer signed in as ${name}`);
  await expect(notice).toBeVisible();
  await page.goto('/leaderboard');
  await expect(notice).toBeVisible();
  await expectSoundLooks(page);
  await submit(page, 'Dismiss');
  await expect(notice).toBeHidden();
});

test('an action that is on its way cannot be cancelled, and its refusal is seen even if the dialog was closed', async ({
  page,
}) => {
  await openAccount(page, { password: PASSWORD });
  const held = [];
  await page.route('/graphql', (route) =>
    route.request().postData().includes('deleteAccount') ? held.push(route) : route.continue(),
  );
  await submit(page, 'Delete my account');
  const dialog = page.getByRole('dialog');
  await submit(dialog, 'Delete for good', { 'Current password': 'a wrong guess' });
  await expect(dialog.getByRole('button', { name: 'Cancel' })).toBeDisabled();
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
  await expect(page.getByRole('button', { name: 'Delete my account' })).toHaveAttribute('aria-busy', 'true');
  await held[0].continue();
  await expect(dialog.getByRole('alert')).toContainText('not your current password');
});

test('with cookies blocked, a name is not used up and the page says why', async ({ page }) => {
  const name = freshName();
  // Drops every cookie on its way in, as a browser that blocks them does.
  await page.route('**/graphql', async (route) => {
    const answer = await fetch(route.request().url(), {
      method: 'POST',
      headers: await route.request().allHeaders(),
      body: route.request().postData(),
    });
    await route.fulfill({ status: answer.status, json: await answer.json() });
  });
  await page.goto('/lobby');
  await submit(page, 'Quick match', { 'Your name': name });
  await expect(page.getByText('cookies are blocked')).toBeVisible();
  expect((await api.signUp({ name })).name).toBe(name);
});

test('the eleventh download in a row says when to try again', async ({ page }) => {
  const user = await openAccount(page);
  for (let count = 0; count < 9; count += 1) await (await user.fetch('/account/export')).text();
  await expect(page.getByRole('button', { name: 'Sign out', exact: true })).toBeEnabled();
  const link = page.getByRole('link', { name: 'Download my data' });
  await link.click();
  await expect(page.getByText('Your data is downloaded')).toBeVisible();
  await link.click();
  await expect(panel(page, 'Your data').getByRole('alert')).toContainText(/Try again in 10 minutes/);
});
