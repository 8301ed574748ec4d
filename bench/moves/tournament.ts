import { meanBy, range } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { WEAPONS } from '@/lib/weapons';
import { Client } from '../../test/support/client';
import { figure, printTable, progress, ratioTarget } from '../support/report';
import { startContender } from './contenders';
import { inLanes } from './lanes';
import { joinAsGuest } from './tournament-guest';

/** The second seat wins every round. */
const AT_ONCE = { readyMs: () => 0, throwMs: () => 0, weapon: (seat) => WEAPONS[seat] };

const LATEST_GAME_MS = 2 * SECOND;
export const EMBEDDED_ENTRANTS = 300;
const MOST_ROUND_ROBIN_KB = 300;

export async function startTournaments({ entrants, cpuProf }) {
  const roshambo = await startContender('roshambo', { cpuProf });
  const few = await playToTheEnd(roshambo, Math.ceil(entrants / 4));
  const many = await playToTheEnd(roshambo, entrants);
  const embedded = await playToTheEnd(
    await startContender('embedded'),
    Math.min(entrants, EMBEDDED_ENTRANTS),
  );
  printTable(
    'Knockouts, from the first entrant to the champion',
    [few, many, embedded].map((run) => ({
      Server: run.name,
      Entrants: figure(run.size),
      'ms until everyone has their game': figure(run.startMs),
      'Seconds from start to champion': figure(run.seconds),
      'kB to each entrant': figure(run.kbEach, 1),
    })),
  );
  return [
    {
      measure: `All ${entrants} entrants have their game`,
      target: `within ${figure(LATEST_GAME_MS)} ms`,
      result: `${figure(many.startMs)} ms`,
      met: many.startMs <= LATEST_GAME_MS,
    },
    ratioTarget(
      `Traffic to each of ${many.size} entrants against ${few.size}`,
      [many.kbEach, few.kbEach],
      2,
      'kB',
    ),
  ];
}

export async function playRoundRobin() {
  const { size, kbEach, entrants } = await playToTheEnd(await startContender('embedded'), 32, 'ROUND_ROBIN');
  printTable(
    `What one phone receives in a round robin of ${size}`,
    Object.keys(entrants[0].bytes).map((name) => ({
      Operation: name,
      kB: figure(meanBy(entrants, ({ bytes }) => bytes[name] ?? 0) / 1000, 1),
    })),
  );
  const measure = `Traffic to one phone in a round robin of ${size}`;
  return [
    {
      measure,
      target: `at most ${MOST_ROUND_ROBIN_KB} kB`,
      result: `${figure(kbEach)} kB`,
      met: kbEach <= MOST_ROUND_ROBIN_KB,
    },
  ];
}

export async function playToTheEnd({ name, server }, size, format = 'KNOCKOUT') {
  progress(`A tournament of ${size} on ${name}`);
  const host = await new Client(server.url).signUp();
  const { code } = await host.mutate('newTournament', { name: 'Bench', format, roundSeconds: 60 }, 'code');
  const entrants = await inLanes(range(size), () => joinAsGuest(host, code, AT_ONCE));

  const startedAt = performance.now();
  await host.mutate('startTournament', { code }, 'code');
  const msUntil = async (moment) => {
    await Promise.all(entrants.map((entrant) => entrant[moment]));
    return performance.now() - startedAt;
  };
  const startMs = await msUntil('paired');
  const seconds = (await msUntil('finished')) / SECOND;
  await Promise.all(entrants.map((entrant) => entrant.close()));
  const kbEach = meanBy(entrants, (entrant) => entrant.bytesRead()) / 1000;
  return { name, size, startMs, seconds, kbEach, entrants };
}
