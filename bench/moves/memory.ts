import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@/lib/time';
import { figure, progress } from '../support/report';
import { startContender } from './contenders';
import { EMBEDDED_ENTRANTS, playToTheEnd } from './tournament';
import { peakBytes, residentBytes } from './usage';

const MOST_IDLE_MB = 350;
const MOST_PEAK_MB = 512;

const PAGES = ['/', '/lobby', '/leaderboard', '/tournaments', '/play'];

/** V8 gives memory back only after it has been idle for a while. */
const SETTLE_MS = 45 * SECOND;

/** The default install, from its very first start. */
export async function weighDefaultInstall() {
  progress('Weighing the default install');
  const contender = await startContender('embedded');
  for (const path of [...PAGES, ...PAGES, ...PAGES]) await (await fetch(contender.server.url + path)).text();
  await sleep(SETTLE_MS);
  const atFirst = [
    within('Memory of the default install, idle after serving pages', residentBytes(contender), MOST_IDLE_MB),
    within('Its peak on the very first start', peakBytes(contender), MOST_PEAK_MB),
  ];
  await playToTheEnd(contender, EMBEDDED_ENTRANTS);
  return [
    ...atFirst,
    within(`Its peak under a knockout of ${EMBEDDED_ENTRANTS}`, peakBytes(contender), MOST_PEAK_MB),
  ];
}

function within(measure, bytes, mostMb) {
  const mb = bytes / 1e6;
  return { measure, target: `at most ${mostMb} MB`, result: `${figure(mb)} MB`, met: mb <= mostMb };
}
