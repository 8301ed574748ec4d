import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, devices } from '@playwright/test';
import { median, sumBy } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { launchOptions } from '../../test/browser/support/chromium';
import { Client, freshName } from '../../test/support/client';
import { keep, startServer } from '../support/processes';
import { figure, progress } from '../support/report';

/** Lighthouse's figures for a middling phone on slow 4G. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;
const IDLE_SECONDS = 5;
const MOST = { kB: 200, seconds: 1.2, idlePercent: 5 };

export async function visitByPhone({ repeats }) {
  progress('Visiting by phone');
  const { url } = await startServer({});
  const browser = await chromium.launch({ ...launchOptions, args: ['--disable-gpu'] });
  keep({ remove: () => browser.close() });

  const results = [];
  for (const invitation of await invitationsAt(url)) {
    await (await fetch(invitation.url)).text();
    const [kBs, times] = [[], []];
    while (kBs.length < repeats) {
      kBs.push(await weigh(browser, invitation));
      times.push(await timeUntilSent(browser, invitation));
    }
    const [kB, seconds] = [median(kBs), median(times)];
    results.push(
      {
        measure: `A first visit to ${invitation.page}, transferred`,
        target: `at most ${MOST.kB} kB`,
        result: `${figure(kB)} kB`,
        met: kB <= MOST.kB,
      },
      {
        measure: 'The same on a throttled phone, until a name is sent',
        target: `within ${MOST.seconds} s`,
        result: `${figure(seconds, 2)} s`,
        met: seconds <= MOST.seconds,
      },
    );
  }

  const percent = await idlePercent(browser, `${url}/hotseat`);
  return [
    ...results,
    {
      measure: 'An idle `/hotseat`, without a GPU',
      target: `under ${MOST.idlePercent}% of a core`,
      result: `${figure(percent, 1)}%`,
      met: percent < MOST.idlePercent,
    },
  ];
}

async function invitationsAt(url) {
  const host = await new Client(url).signUp();
  const { code } = await host.mutate('newTournament', { name: 'Bench' }, 'code');
  const club = await host.mutate('newClub', { name: 'Bench' }, 'id code');
  return [
    {
      page: '`/t/CODE`',
      url: `${url}/t/${code}`,
      people: () => host.query('tournament', { code }, 'all: standings { nodes { name } }'),
    },
    {
      page: "a club's `/join/CODE`",
      url: `${url}/join/${club.code}`,
      people: () => host.query('club', { id: club.id }, 'all: members { nodes { name } }'),
    },
  ];
}

/** Counts all traffic. The name that was typed before the scripts came must still be there after them. */
async function weigh(browser, { url }) {
  const { page, devtools } = await openPhone(browser);
  let bytes = 0;
  const loading = new Set();
  page.on('request', (request) => loading.add(request));
  for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => loading.delete(request));
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  const name = await typeNameAtOnce(page, url);
  // React enables the language switch.
  await page.locator('footer select:enabled').waitFor();
  do await sleep(SECOND);
  while (loading.size > 0);
  assert.equal(await page.locator('input:focus').inputValue(), name);
  await page.close();
  return bytes / 1000;
}

/** The clock stops as the form leaves, and the name in it must then be among those who have joined. */
async function timeUntilSent(browser, { url, people }) {
  const { page } = await openPhone(browser);
  const sent = page.waitForRequest((request) => request.method() === 'POST').then(() => performance.now());
  const startedAt = performance.now();
  const name = await typeNameAtOnce(page, url);
  const answered = page.waitForResponse((response) => response.status() === 303);
  await Promise.all([answered, page.keyboard.press('Enter')]);
  assert(
    (await people()).all.nodes.some((person) => person.name === name),
    `${name} did not join`,
  );
  await page.close();
  return ((await sent) - startedAt) / SECOND;
}

async function openPhone(browser) {
  const page = await browser.newPage(devices['Moto G4']);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return { page, devtools };
}

/** Types as soon as the form has been painted. */
async function typeNameAtOnce(page, url) {
  await page.goto(url, { waitUntil: 'commit' });
  // `waitForFunction` would first load Playwright's own large script on the slowed CPU.
  await page.evaluate(async () => {
    while (
      performance.getEntriesByName('first-contentful-paint').length === 0 ||
      !document.querySelector('main [type=submit]')?.checkVisibility()
    )
      await new Promise(requestAnimationFrame);
    document.querySelector('main [name=name]').focus();
  });
  const name = freshName();
  await page.keyboard.insertText(name);
  return name;
}

async function idlePercent(browser, url) {
  const page = await browser.newPage();
  await page.goto(url, { waitUntil: 'networkidle' });
  const devtools = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    sumBy((await devtools.send('SystemInfo.getProcessInfo')).processInfo, ({ cpuTime }) => cpuTime);
  const before = await cpuSeconds();
  await sleep(IDLE_SECONDS * SECOND);
  return (100 * ((await cpuSeconds()) - before)) / IDLE_SECONDS;
}
