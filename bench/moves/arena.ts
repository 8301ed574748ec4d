import { setTimeout as sleep } from 'node:timers/promises';
import { median, random, range, sumBy } from 'es-toolkit';
import { LEAD_IN_MS } from '@/lib/game/timing';
import { MINUTE, SECOND } from '@/lib/time';
import { ARENA_REST_MS } from '@/lib/tournament/limits';
import { randomWeapon } from '@/lib/weapons';
import { Client } from '../../test/support/client';
import { figure, percentile, printTable, progress, ratioTarget } from '../support/report';
import { startContender } from './contenders';
import { inLanes } from './lanes';
import { joinAsGuest } from './tournament-guest';

/** A person waits out the reveal, and then takes a moment to choose. */
const LIKE_A_PERSON = {
  readyMs: () => random(200, 800),
  throwMs: () => LEAD_IN_MS + random(300, 2000),
  weapon: () => randomWeapon(Math.random),
};

const SMALL_ENTRANTS = 30;
const EMBEDDED_ENTRANTS = 300;
const PARTY = { early: 19, late: 6 };
const LONGEST_WAIT_MS = 3 * SECOND;
const LEAST_PERCENT_PLAYING = 60;

export async function playArenas({ arenaEntrants, minutes, cpuProf }) {
  const roshambo = await startContender('roshambo', { cpuProf });
  const party = await playArena(roshambo, minutes, PARTY);
  const few = await playArena(roshambo, minutes, { early: SMALL_ENTRANTS });
  const many = await playArena(roshambo, minutes, { early: arenaEntrants });
  const embedded = await playArena(await startContender('embedded'), minutes, {
    early: Math.min(arenaEntrants, EMBEDDED_ENTRANTS),
  });
  printTable(
    `Arenas of ${minutes} min`,
    [party, few, many, embedded].map((run) => ({
      Server: run.name,
      Entrants: figure(run.size),
      Games: figure(run.games),
      'Free to paired, p50 ms': figure(percentile(run.waitsMs, 50)),
      'p99 ms': figure(percentile(run.waitsMs, 99)),
      'kB a minute to a phone': figure(run.kbAMinute, 1),
      "Median guest's time in a game": `${figure(run.percentPlaying)}%`,
    })),
  );
  return [
    ...[many, embedded].map(({ name, size, waitsMs }) => ({
      measure: `From free to paired among ${figure(size)} on ${name}, p99`,
      target: `within ${figure(LONGEST_WAIT_MS)} ms`,
      result: `${figure(percentile(waitsMs, 99))} ms`,
      met: percentile(waitsMs, 99) <= LONGEST_WAIT_MS,
    })),
    ratioTarget(
      `Traffic to a phone among ${figure(many.size)} against ${few.size}`,
      [many.kbAMinute, few.kbAMinute],
      2,
      'kB a minute',
    ),
    {
      measure: `The median guest's time in a game, in a party of ${party.size} with ${PARTY.late} late`,
      target: `at least ${LEAST_PERCENT_PLAYING}%`,
      result: `${figure(party.percentPlaying)}%`,
      met: party.percentPlaying >= LEAST_PERCENT_PLAYING,
    },
  ];
}

/** Latecomers arrive evenly through the first half. */
async function playArena({ name, server }, minutes, { early, late = 0 }) {
  progress(`An arena of ${early + late} on ${name}`);
  const host = await new Client(server.url).signUp();
  const form = { name: 'Bench', format: 'ARENA', minutes, roundSeconds: 60, friendly: true };
  const { code } = await host.mutate('newTournament', form, 'code');
  const guests = await inLanes(range(early), () => joinAsGuest(host, code, LIKE_A_PERSON));
  const bytesSoFar = () => sumBy(guests, (guest) => guest.bytesRead());

  const [startedAt, bytesBefore] = [performance.now(), bytesSoFar()];
  const bellAt = startedAt + minutes * MINUTE;
  await host.mutate('startTournament', { code }, 'code');
  while (guests.length < early + late) {
    await sleep((minutes * MINUTE) / 2 / late);
    guests.push(await joinAsGuest(host, code, LIKE_A_PERSON));
  }
  await sleep(bellAt - performance.now());
  const kbAMinute = (bytesSoFar() - bytesBefore) / 1000 / guests.length / minutes;
  await Promise.all(guests.map(({ finished }) => finished));
  await Promise.all(guests.map((guest) => guest.close()));

  const percentPlaying = ({ games, joinedAt }) => {
    const playedMs = sumBy(
      games,
      ({ began = bellAt, ended = bellAt }) => Math.min(ended, bellAt) - Math.min(began, bellAt),
    );
    return (100 * playedMs) / (bellAt - Math.max(joinedAt, startedAt));
  };
  const waitsOf = ({ games }) =>
    games.slice(1).map(({ called }, index) => called - games[index].ended - ARENA_REST_MS);
  return {
    name,
    size: guests.length,
    games: sumBy(guests, ({ games }) => games.length) / 2,
    waitsMs: guests.flatMap(waitsOf),
    kbAMinute,
    percentPlaying: median(guests.map(percentPlaying)),
  };
}
