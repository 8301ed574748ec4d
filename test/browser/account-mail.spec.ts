import { expect, type Page, test } from '@playwright/test';
import { Client, freshName } from '../support/client';
import { startCorrespondence } from '../support/games';
import { linksIn, startMailServer } from '../support/mail-server';
import { panel, submit } from './support/account-page';
import { expectSoundLooks } from './support/looks';
import { startServer } from './support/servers';
import { signInAs } from './support/sign-in';
import { expectNoSidewaysScroll } from './support/sideways-scroll';

let mail;
let server;
let api;

test.beforeAll(async () => {
  mail = await startMailServer();
  server = await startServer({
    ...mail.settings,
    REMINDER_CRON: '* * * * * *',
    REMIND_AFTER_SECONDS: '1',
  });
  api = new Client(server.url);
});

test.afterAll(async () => {
  await server.remove();
  await mail.stop();
});

async function mailTo(address: string, subject: RegExp) {
  const find = () => mail.to(address).find((message) => subject.test(message.subject));
  await expect.poll(find).toBeDefined();
  return find();
}

/** Reads a mail on a phone, and follows one of its links. */
async function follow(page: Page, message, label: string) {
  await page.goto('about:blank');
  await page.setViewportSize({ width: 360, height: 800 });
  await page.setContent(message.html);
  await expectNoSidewaysScroll(page);
  await page.getByRole('link', { name: label }).click();
}

test('from sign-up, through the confirmation mail, to a new password in a second browser', async ({
  page,
  browser,
}) => {
  const [name, email] = [freshName('W'.repeat(16)), 'forgetful@example.com'];
  await page.goto(`${server.url}/account`);
  await expect(page.getByText('This server sends no mail')).toBeHidden();
  await submit(panel(page, 'New here?'), 'Sign up', {
    Name: name,
    'Password (optional)': 'soon forgotten',
    'E-mail address (optional)': email,
  });
  await expect(page.getByText('Not confirmed')).toBeVisible();

  const second = await (await browser.newContext()).newPage();
  await follow(second, await mailTo(email, /^Confirm/), 'Confirm my address');
  await submit(second, 'Confirm my address');
  await expect(second.getByText('Your address is confirmed.')).toBeVisible();
  await second.reload();
  await expect(second.getByText('Your address is confirmed already.')).toBeVisible();
  await expect(page.getByText('Confirmed', { exact: true })).toBeVisible();

  await second.goto(`${server.url}/account?next=/leaderboard`);
  await second.getByRole('link', { name: 'Forgot your password?' }).click();
  await submit(second, 'Send me a link', { 'E-mail address': ' Forgetful@example.com ' });
  await expect(second.getByText('a link will be sent')).toBeVisible();
  await follow(second, await mailTo(email, /^Reset/), 'Choose a new password');
  await expect(second.getByText(`This sets the password of ${name}`)).toBeVisible();
  await submit(second, 'Save password', { 'New password': 'short' });
  await expect(second.getByRole('main').getByRole('alert')).toContainText('8 to 200 characters');
  await expectSoundLooks(second);
  await submit(second, 'Save password', { 'New password': 'well remembered' });
  await expect(second.getByText(`you are signed in as ${name}`)).toBeVisible();
  await expect(second.getByRole('link', { name: 'Continue' })).toHaveAttribute('href', '/leaderboard');

  await second.reload();
  await expect(second.getByText('This link has expired or has been used')).toBeVisible();
  await expect(second.getByLabel('New password')).toBeHidden();
  await second.context().close();

  await page.reload();
  await submit(panel(page, 'Played before?'), 'Sign in', { Name: name, Password: 'well remembered' });
  await expect(page.getByRole('main').getByText(`Signed in as ${name}`)).toBeVisible();
});

test('a confirmation can be sent again, and mail changes its language only when asked', async ({ page }) => {
  const email = 'later@example.com';
  const user = await api.signUp({ language: 'de' });
  await signInAs(page, user);
  await page.goto(`${server.url}/account`);
  await submit(page, 'Save address', { 'E-mail address': email });
  await mailTo(email, /^Bestätige/);
  await page.getByLabel('Mail is written in').selectOption('en');
  await expect(page.getByLabel('Mail is written in')).toHaveValue('en');
  await submit(page, 'Send the link again');
  await mailTo(email, /^Confirm/);
});

test('opening a link changes nothing; its button confirms, or stops the reminders', async ({ page }) => {
  const email = 'slow@example.com';
  const user = await api.signUp({ email });
  const account = () => user.query('viewer', {}, 'emailVerified reminders');
  async function openThenPress(link: string, button: string) {
    const before = await account();
    await page.goto(link);
    await expect(page.getByRole('button', { name: button })).toBeEnabled();
    expect(await account()).toEqual(before);
    await submit(page, button);
    await expect(page.getByRole('link', { name: 'Play online' })).toBeVisible();
  }

  await openThenPress(linksIn(await mailTo(email, /^Confirm/))[0], 'Confirm my address');
  expect(await account()).toEqual({ emailVerified: true, reminders: true });
  await startCorrespondence(await api.signUp(), user);
  await openThenPress(linksIn(await mailTo(email, /^Your move/)).at(-1), 'Stop reminders');
  expect(await account()).toEqual({ emailVerified: true, reminders: false });
});

test('a link without its token says so', async ({ page }) => {
  await page.goto(`${server.url}/account/verify`);
  await expect(page.getByText('This link is incomplete')).toBeVisible();
  await expectSoundLooks(page);
});
