import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { freshName } from '../support/client';
import { watchConsoleErrors } from './support/console-errors';
import { expectSoundLooks } from './support/looks';
import { PHONE, test } from './support/online-table';

const editorOf = (page: Page) => page.getByRole('textbox', { name: 'Source' });

async function download(page: Page, button: string) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFile(await file.path());
}

test('a visitor mends a bot on a phone, tests it and publishes it to the league', async ({ api, visit }) => {
  const { page, button, link, panel, nameField } = await visit(api, '/workshop', PHONE);
  const errors = watchConsoleErrors(page);
  const editor = editorOf(page);

  await editor.fill(`function choose() { const all = new Uint8Array(8e6); for (;;) all.sort(); }`);
  await button('Test').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText('too long');

  await editor.fill(`function choose(history) {\n  if (history.length === 6) oops();\n  return 'ROCK';\n}`);
  await button('Test').click();
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    /Line 2, round 7:.*'oops' is not defined/,
  );
  await expect(page.locator('.cm-lintRange-error').first()).toContainText('if');

  await editor.fill(`console.log('hello', [1]);\nconst choose = () => ' paper ';`);
  await page.reload();
  await button('Dice').click();
  await button('Keep my draft').click();
  await button('Test').click();
  await expect(panel('Against the house').getByRole('status')).toContainText('Beats');
  const results = panel('Against the house').getByRole('listitem');
  await expect(results.first()).toContainText(/@Rocky.*Wins/);
  await expect(results.last()).toContainText(/@Mind reader.*Loses/);
  await expect(panel('Console')).toContainText('1 │ hello [1]');
  await expectSoundLooks(page);

  const name = freshName('bot');
  await button('Publish').click();
  await nameField.fill(freshName());
  await page.getByLabel('The bot’s name').fill(name);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('list', { name: 'Your bots' })).toContainText('No. ');
  await page.getByRole('table').getByRole('link', { name }).click();
  await expect(panel('Results')).toContainText(/@Rocky.*Wins/);
  await link('Edit').click();
  await expect(editor).toContainText(`' paper '`);
  expect(errors).toEqual([]);
});

test('a club’s owner reads a member’s bot, closes entries and downloads the work', async ({ api, visit }) => {
  const [teacher, pupil] = await api.signUpMany(2);
  const club = await teacher.mutate('newClub', { name: 'Class 7' }, 'id code');
  await pupil.mutate('joinClub', { code: club.code, name: 'Anna' }, 'id');
  const [name, source] = [freshName('bot'), `const choose = () => 'PAPER';`];
  await pupil.mutate('publishBot', { name, source, club: club.id }, 'version');

  const { page, button, link, panel } = await visit(teacher, `/bots?club=${club.id}`);
  await expect(page.getByRole('row', { name })).toContainText(`1${name} by Anna`);
  await button('Close entries').click();
  await expect(page.getByText('Entries are closed.')).toBeVisible();
  await expectSoundLooks(page);

  const [heading, row] = String(await download(page, 'Cross table')).split('\r\n');
  expect(heading).toContain(`"Worst","${name}","'@Rocky"`);
  expect(row).toMatch(new RegExp(`^1,"${name}","Anna",-?[\\d.]+,-\\d+,,\\d+,`));
  const files = Object.entries(unzipSync(await download(page, 'All sources')));
  expect(files.map(([file, bytes]) => [file, strFromU8(bytes)])).toEqual([
    [expect.stringContaining(`Anna - ${name}`), source],
  ]);

  await link(name).click();
  await expect(panel('Source')).toContainText(source);
  await expectSoundLooks(page);
  expect((await api.fetch(`/bots/${name}`)).status).toBe(404);
  expect((await api.fetch(`/bots?club=${club.id}`)).status).toBe(404);
});
