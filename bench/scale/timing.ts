import assert from 'node:assert/strict';
import { groupBy, median, range, uniqBy } from 'es-toolkit';
import { OPERATIONS, PAGE_SIZE, rankingsIn } from './operations';
import { checkRanks, plainRanks } from './plain-ranks';

const WARM_UP_REQUESTS = 50;
const PLAIN_RANK_RUNS = 5;

async function timed(work) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

async function ask({ client }, { title, query, lists }, subject) {
  const { data, errors } = await client.send(query, subject);
  assert.ifError(errors);
  for (const list of lists?.(data) ?? [])
    assert.equal(list.length, PAGE_SIZE, `${title}: the page is not full.`);
  return data;
}

/** The median milliseconds on each site. The sites take turns, so that a slow spell of the machine falls on both. */
export async function timeOperation(sites, operation, samples) {
  const times = sites.map(() => []);
  for (const turn of range(WARM_UP_REQUESTS + samples)) {
    for (const [index, site] of sites.entries()) {
      times[index].push(await timed(() => ask(site, operation, site.subjects[turn % site.subjects.length])));
    }
  }
  return times.map((all) => median(all.slice(WARM_UP_REQUESTS)));
}

export async function timePlainRank(site) {
  const times = [];
  for (const { midTableName } of site.subjects.slice(0, PLAIN_RANK_RUNS)) {
    times.push(await timed(() => plainRanks(site, 'record', [midTableName])));
  }
  return median(times);
}

/** Checks every rank that the timed requests are given, and says how many that is. */
export async function checkAllRanks(site) {
  const ranked = OPERATIONS.filter(({ board }) => board);
  let checked = 0;
  for (const [board, operations] of Object.entries(groupBy(ranked, ({ board }) => board))) {
    const rankings = [];
    for (const operation of operations) {
      for (const subject of site.subjects) rankings.push(...rankingsIn(await ask(site, operation, subject)));
    }
    await checkRanks(site, board, rankings);
    checked += uniqBy(rankings, ({ user }) => user.name).length;
  }
  return checked;
}
