import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, devices } from '@playwright/test';
import { median, sumBy } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { launchOptions } from '../../test/browser/support/chromium';
import { Client } from '../../test/support/client';
import { keep, startServer } from '../support/processes';
import { figure, printTable, progress } from '../support/report';

/** Lighthouse's figures for a middling phone on slow 4G. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;

const IDLE_SECONDS = 5;
const MOST_IDLE_PERCENT = 5;

export async function visitByPhone({ repeats }) {
  progress('Visiting by phone');
  const { url } = await startServer({});
  const browser = await chromium.launch({ ...launchOptions, args: ['--disable-gpu'] });
  keep({ remove: () => browser.close() });
  const host = await new Client(url).signUp();
  const { code } = await host.mutate('newTournament', { name: 'Bench' }, 'code');
  await (await fetch(`${url}/t/${code}`)).text();

  const visits = [];
  while (visits.length < repeats) visits.push(await visitFirstTime(browser, `${url}/t/${code}`));
  const medianOf = (name) => figure(median(visits.map((visit) => visit[name])), name === 'kB' ? 0 : 1);
  printTable('A first visit to `/t/CODE` on a throttled phone', [
    { 'kB transferred': medianOf('kB'), 'Seconds until a name can be typed': medianOf('seconds') },
  ]);

  const percent = await idlePercent(browser, `${url}/hotseat`);
  return [
    {
      measure: 'An idle `/hotseat`, without a GPU',
      target: `under ${MOST_IDLE_PERCENT}% of a core`,
      result: `${figure(percent, 1)}%`,
      met: percent < MOST_IDLE_PERCENT,
    },
  ];
}

async function visitFirstTime(browser, url) {
  const page = await browser.newPage(devices['Moto G4']);
  const devtools = await page.context().newCDPSession(page);
  let bytes = 0;
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength));
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

  const startedAt = performance.now();
  await page.goto(url, { waitUntil: 'commit' });
  // React marks an element when it takes it over, and only then does the form work.
  await page.waitForFunction(() =>
    Object.keys(document.querySelector('main input') ?? {}).some((key) => key.startsWith('__react')),
  );
  const seconds = (performance.now() - startedAt) / SECOND;
  await page.waitForLoadState('networkidle');
  await page.close();
  return { seconds, kB: bytes / 1000 };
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
