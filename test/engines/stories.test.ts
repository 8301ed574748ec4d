// The main stories in the engine that ENGINE names. `npm run build` must have run.
import { mkdirSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { alwaysThrow, openCup } from '../browser/support/rivals';
import { startStrictProxy } from '../browser/support/strict-proxy';
import { Client } from '../support/client';
import { ServerProcess } from '../support/server-process';
import { openBrowser } from './webdriver';

const { ENGINE } = process.env;
let server, browser, api;

beforeAll(async () => {
  server = await ServerProcess.start();
  api = new Client(server.url);
});
afterEach(async ({ task }) => {
  mkdirSync('test-results', { recursive: true });
  await browser.screenshot(`test-results/${ENGINE} ${task.name}.png`);
  await browser.close();
});
afterAll(() => server.remove());

async function visit(url) {
  browser = await openBrowser(ENGINE);
  await browser.goto(url);
}

test('two play on one keyboard, with sound', async () => {
  await visit(`${server.url}/hotseat`);
  await browser.run(
    `void (OscillatorNode.prototype.start = function () { window.audio = this.context; }, OscillatorNode.prototype.stop = () => {})`,
  );
  await browser.press('Start');
  await browser.shows('Choose your weapon!');
  for (const key of ['a', 'l']) await browser.key(key);
  await browser.shows('Point to');
  expect(await browser.run('window.audio instanceof AudioContext')).toBe(true);
});

test('a visitor plays the house and checks its seal', async () => {
  await visit(`${server.url}/lobby`);
  await browser.press('@Rocky');
  await browser.press('Paper');
  await browser.run("document.querySelector('[data-testid=seal]').open = true");
  await browser.shows('Round 1 matched its seal');
});

test.each(['with', 'without'])('a guest wins a tournament %s WebSockets', async (sockets) => {
  const proxy = await startStrictProxy(server.url, 'refuses');
  const host = await api.signUp();
  const socket = await alwaysThrow(host, 'ROCK');
  const cup = await openCup(host, [host]);
  await visit((sockets === 'with' ? server : proxy).url + cup.path);
  await browser.type('name', `Guest ${sockets}`);
  await browser.press('Join');
  await browser.shows('You’re in!');
  await cup.start();
  await browser.press('Paper');
  await browser.shows('You are the champion!');
  await socket.close();
  proxy.stop();
});

test('the big screen fills the window', async () => {
  const players = await api.signUpMany(12);
  const cup = await openCup(players[0], players);
  await visit(`${server.url}${cup.path}/screen`);
  await browser.shows('12 players');
  await cup.start();
  await browser.shows('Bye');
  expect(await browser.run(`document.querySelector('[data-screen]').offsetHeight === innerHeight`)).toBe(
    true,
  );
});
