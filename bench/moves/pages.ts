import assert from 'node:assert/strict';
import { range, sum } from 'es-toolkit';
import { Client } from '../../test/support/client';
import { figure, progress, ratioTarget } from '../support/report';
import { startContender } from './contenders';
import { measureDisturbance } from './load';
import { MAX_ROUNDS } from './match';

const READERS = 20;
const GAMES = 10;

export async function loadPages({ repeats, seconds, cpuProf }) {
  const targets = [];
  for (const key of ['embedded', 'roshambo']) {
    const contender = await startContender(key, { cpuProf });
    progress(`Loading pages from ${contender.name}`);
    const { url } = contender.server;
    const { name } = await new Client(url).signUp();
    const pages = ['/', '/lobby', '/leaderboard', `/players/${name}`].map((path) => url + path);
    const readAll = async (done) =>
      sum(await Promise.all(range(READERS).map((first) => read(pages, first, done))));
    const load = { games: GAMES, rounds: MAX_ROUNDS, repeats, seconds };
    const { p99s, othersPerSecond } = await measureDisturbance(contender, load, () => readAll);
    const measure = `${contender.name}: p99 of ${GAMES} games while ${READERS} clients load ${figure(othersPerSecond)} pages a second`;
    targets.push(ratioTarget(measure, p99s, 2, 'ms'));
  }
  return targets;
}

async function read(pages, first, done) {
  let count = 0;
  for (; !done.aborted; count += 1) {
    const response = await fetch(pages[(first + count) % pages.length]);
    assert.equal(response.status, 200, response.url);
    await response.arrayBuffer();
  }
  return count;
}
