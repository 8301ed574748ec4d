import { medianBy, range, withTimeout } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { percentile } from '../support/report';
import { inLanes } from './lanes';
import { Match } from './match';
import { cpuMs, residentBytes, untilQuiet } from './usage';

/** A round that is still open this long after the time limit has lost a message. */
const STUCK_SECONDS = 60;

/**
 * Sets up `games`, then times their play, `atOnce` at a time. No round starts after `seconds`.
 * `beside` is other work, which runs meanwhile until its signal is aborted.
 */
export async function measureLoad(contender, { games, atOnce = games, rounds, seconds, beside }) {
  const matches = await inLanes(range(games), () => Match.open(contender, rounds));
  await inLanes(matches, (match) => match.start());
  await untilQuiet(contender);

  const played = new AbortController();
  const otherWork = beside?.(played.signal);
  const cpuBefore = cpuMs(contender);
  const startedAt = performance.now();
  const elapsed = () => (performance.now() - startedAt) / SECOND;
  const playAll = () => inLanes(matches, (match) => match.play(() => elapsed() > seconds), atOnce);
  const waitsByGame = await withTimeout(playAll, (seconds + STUCK_SECONDS) * SECOND);
  const took = elapsed();
  const cpuAfter = cpuMs(contender);
  const memory = residentBytes(contender);
  played.abort();
  const otherCount = await otherWork;

  for (const match of matches) match.leave();
  await untilQuiet(contender);

  const waits = waitsByGame.flat();
  const moves = 2 * waits.length;
  const microsPerMove = (part) => (1000 * (cpuAfter[part] - cpuBefore[part])) / moves;
  return {
    movesPerSecond: moves / took,
    p50: percentile(waits, 50),
    p99: percentile(waits, 99),
    nodeCpu: microsPerMove('node'),
    postgresCpu: microsPerMove('postgres'),
    loadCpu: microsPerMove('load'),
    memory,
    othersPerSecond: otherCount / took,
    played: waits.length / (games * rounds),
  };
}

/** Medians of runs with and without other work, in turn. `prepare` sets that up and gives `beside`. */
export async function measureDisturbance(contender, load, prepare) {
  await measureLoad(contender, { ...load, beside: await prepare() });
  const [calm, disturbed] = [[], []];
  for (let repeat = 0; repeat < load.repeats; repeat += 1) {
    calm.push(await measureLoad(contender, load));
    disturbed.push(await measureLoad(contender, { ...load, beside: await prepare() }));
  }
  return {
    p99s: [disturbed, calm].map((runs) => medianBy(runs, ({ p99 }) => p99)),
    othersPerSecond: medianBy(disturbed, ({ othersPerSecond }) => othersPerSecond),
  };
}
