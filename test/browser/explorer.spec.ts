import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { buildSchema, parse, validate } from 'graphql';
import { EXAMPLES } from '../../src/ui/features/explorer/examples';
import { Client, freshName } from '../support/client';
import { startCorrespondence } from '../support/games';
import { watchConsoleErrors } from './support/console-errors';
import { expectSoundLooks } from './support/looks';
import { watchOutsideRequests } from './support/outside-requests';
import { watchScripts } from './support/scripts-loaded';
import { signInAs } from './support/sign-in';

const api = new Client(process.env.BASE_URL);

// The editor is megabytes of script, so each test that opens it shows several things.

const region = (page: Page, name: string) => page.getByRole('region', { name });
const result = (page: Page) => region(page, 'Result Window');
const run = (page: Page) => page.getByRole('button', { name: 'Run operation' }).click();

const stored = (page: Page) => page.evaluate(() => Object.values(localStorage).join());

async function openTab(page: Page, name: string) {
  await expect(region(page, 'Operation Editor')).toContainText('query Top', { timeout: 45_000 });
  await page.getByRole('button', { name, exact: true }).click();
  await expect(region(page, 'Operation Editor')).toContainText(name);
}

/** Pastes, because the editor closes brackets and quotes as they are typed. */
async function replaceText(page: Page, pane: string, text: string) {
  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await region(page, pane).locator('.monaco-editor:visible').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.press('ControlOrMeta+V');
}

test('every example fits the schema', () => {
  const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
  expect(EXAMPLES.flatMap(({ query }) => validate(schema, parse(query)))).toEqual([]);
});

test('a browser at /graphql lands in the explorer, which runs a query and a subscription by itself and copies on plain http', async ({
  page,
}) => {
  const [errors, outside] = [watchConsoleErrors(page), watchOutsideRequests(page)];
  // Loopback counts as secure, so this takes away what a browser withholds on a local network.
  await page.addInitScript(() => {
    Object.defineProperty(window, 'isSecureContext', { value: false });
    Reflect.deleteProperty(Navigator.prototype, 'clipboard');
  });
  await page.goto('/graphql');
  await expect(page).toHaveURL('/explorer');
  await openTab(page, 'Top');
  await run(page);
  await expect(result(page)).toContainText('"userRankings"');
  await expectSoundLooks(page);

  for (const [button, text] of [
    ['Copy operation', 'query Top'],
    ['Copy response', '"userRankings"'],
  ]) {
    await page.getByRole('button', { name: button }).click();
    await page.evaluate(() =>
      document.body.prepend(Object.assign(document.createElement('textarea'), { title: 'Pasted' })),
    );
    const field = page.getByTitle('Pasted');
    await field.press('ControlOrMeta+V');
    await expect(field).toHaveValue(new RegExp(text));
    await field.evaluate((element) => element.remove());
  }

  await openTab(page, 'Totals');
  await run(page);
  const users = /"users":\s(\d+),/;
  await expect(result(page)).toContainText(users);
  const usersShown = async () => Number((await result(page).textContent()).match(users)?.[1]);
  const atFirst = await usersShown();
  // Other tests add and delete users meanwhile, so no exact figure can be awaited.
  await expect.poll(() => api.signUp().then(usersShown)).toBeGreaterThan(atFirst);
  expect({ errors, outside }).toEqual({ errors: [], outside: [] });
});

test('a visitor gets suggestions and plain refusals, and the examples lead from signing up to a first game', async ({
  page,
}) => {
  const [name, opponent] = [freshName('bot'), await api.signUp()];
  await page.goto('/explorer');
  await openTab(page, 'Top');
  await replaceText(page, 'Operation Editor', '{ mailEn');
  // The worker gets the schema a moment after the editor opens.
  await expect(async () => {
    await page.keyboard.press('Escape');
    await page.keyboard.press('Control+Space');
    await expect(page.locator('.suggest-widget')).toContainText('mailEnabled', { timeout: 3000 });
  }).toPass();
  expect(page.workers().length).toBeGreaterThan(0);
  await page.keyboard.press('Escape');

  for (const [query, answer] of [
    ['mutation { quickMatch { id } }', 'UNAUTHENTICATED'],
    ['{ nothing }', 'nothing'],
    ['subscription { never }', 'never'],
  ]) {
    await replaceText(page, 'Operation Editor', query);
    await run(page);
    await expect(result(page)).toContainText(answer);
    await expect(page.getByText('Connected', { exact: true })).toBeVisible();
  }

  await page.getByRole('button', { name: 'SignUp', exact: true }).click();
  await replaceText(page, 'Variables and Headers', JSON.stringify({ name }));
  await run(page);
  await expect(page.getByText(`runs as ${name}`)).toBeVisible();
  await expect(result(page)).toContainText('"token"');
  await page.getByRole('button', { name: 'Challenge', exact: true }).click();
  await replaceText(page, 'Variables and Headers', JSON.stringify({ opponent: opponent.name }));
  await run(page);
  await expect(result(page)).toContainText(`Waiting for ${name}`);
});

test('signing up a bot leaves the player signed in, and a token in the headers speaks in every tab and is not stored', async ({
  page,
}) => {
  const [player, other, bot] = [...(await api.signUpMany(2)), freshName('bot')];
  const game = await startCorrespondence(other, await api.signUp());
  await signInAs(page, player);
  await page.goto('/explorer');
  await openTab(page, 'SignUp');
  await replaceText(page, 'Variables and Headers', JSON.stringify({ name: bot }));
  await run(page);
  await expect(result(page)).toContainText(`"name": "${bot}"`);
  expect((await page.context().cookies()).map(({ value }) => value)).toEqual([player.token]);

  await page.getByText('Headers', { exact: true }).click();
  await replaceText(page, 'Variables and Headers', JSON.stringify({ Authorization: other.token }));
  await expect(page.getByText(`runs as ${other.name}`)).toBeVisible();
  await page.getByRole('button', { name: 'Mine', exact: true }).click();
  await run(page);
  await expect(result(page)).toContainText(game.id);

  await expect.poll(() => stored(page)).toMatch(/"queries":.*myGameUpdated/);
  expect(await stored(page)).not.toContain(other.token);
  await other.mutate('signOut', {}, '');
  await expect(result(page)).toContainText('CREDENTIAL_ENDED');
  await expect(page.getByText('belongs to no player')).toBeVisible();
});

test('no other page loads GraphiQL’s scripts or styles, even one that links to it', async ({ page }) => {
  const loaded = watchScripts(page, /\.(js|css)$/);
  const heavy = async () => (await loaded()).filter((text) => /graphiql-|monaco/.test(text)).length;
  await signInAs(page, await api.signUp());
  await page.goto('/account');
  await page.getByRole('link', { name: 'API explorer' }).hover();
  for (const name of ['Leaderboard', 'Games', 'Play']) {
    const tab = page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name });
    await tab.click();
    await expect(tab).toHaveAttribute('aria-current', 'page');
  }
  expect(await heavy()).toBe(0);
  await page.getByRole('link', { name: 'API', exact: true }).click();
  await expect.poll(heavy).toBeGreaterThan(0);
});
