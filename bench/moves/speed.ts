import { mapValues, medianBy } from 'es-toolkit';
import { figure, printTable, progress } from '../support/report';
import { CONTENDERS, startContender } from './contenders';
import { measureLoad } from './load';
import { residentBytes, untilQuiet } from './usage';

/** One game is over too soon to measure, so this many are played one after another. */
const GAMES_ALONE = 10;

const LEAST_SPEED_AGAINST = { ws: 1.5, boardgame: 10 };
const LEAST_SPEED_ALONE = 0.6;
const MOST_CPU_GROWTH = 1.3;

export async function measureSpeed({
  only,
  contenders: keys,
  games,
  manyGames,
  repeats,
  cpuProf,
  ...limits
}) {
  const contenders = [];
  for (const key of keys) {
    const contender = await startContender(key, { cpuProf });
    await untilQuiet(contender);
    contender.idleMemory = residentBytes(contender);
    progress(`Warming up ${contender.name}`);
    await measureLoad(contender, { ...limits, games });
    contenders.push(contender);
  }

  const part = (name, title, load, runs) =>
    only.includes(name) ? compare(contenders, title, { ...limits, ...load }, runs) : {};
  const main = await part('main', `${figure(games)} games at once`, { games }, repeats);
  const alone = await part('alone', 'One game alone', { games: GAMES_ALONE, atOnce: 1 }, repeats);
  const many = await part('many', `${figure(manyGames)} games at once`, { games: manyGames }, 1);

  const peers = Object.keys(LEAST_SPEED_AGAINST).filter((key) => main.roshambo && main[key]);
  const growth = `CPU per move at ${figure(manyGames)} games against ${figure(games)}`;
  return [
    ...peers.map((key) => speedTarget('Moves a second', main, key, LEAST_SPEED_AGAINST[key])),
    ...(alone.roshambo && alone.ws ? [speedTarget('One game alone', alone, 'ws', LEAST_SPEED_ALONE)] : []),
    ...(main.roshambo && many.roshambo ? [growthTarget(growth, main.roshambo, many.roshambo)] : []),
  ];
}

/** The contenders take turns, so that a slow spell of the machine falls on them all. Gives their medians. */
async function compare(contenders, title, load, repeats) {
  const runs = Object.fromEntries(contenders.map(({ key }) => [key, []]));
  for (let repeat = 0; repeat < repeats; repeat += 1) {
    for (const contender of contenders) {
      const run = await measureLoad(contender, load);
      progress(`${title}: ${contender.name}, ${figure(run.movesPerSecond)} moves a second`);
      runs[contender.key].push(run);
    }
  }
  const medians = mapValues(runs, (own) => mapValues(own[0], (_, name) => medianBy(own, (run) => run[name])));
  printTable(
    repeats > 1 ? `${title}, median of ${repeats} runs` : title,
    contenders.map((contender) => row(contender, medians[contender.key])),
  );
  return medians;
}

function row({ name, idleMemory }, run) {
  return {
    Server: run.played < 1 ? `${name} (stopped at ${Math.floor(100 * run.played)}%)` : name,
    'Moves/s': figure(run.movesPerSecond),
    'p50 ms': figure(run.p50, 1),
    'p99 ms': figure(run.p99, 1),
    'Node µs/move': figure(run.nodeCpu),
    'PostgreSQL µs/move': figure(run.postgresCpu),
    'Generator µs/move': figure(run.loadCpu),
    'RSS MB, idle → busy': `${figure(idleMemory / 1e6)} → ${figure(run.memory / 1e6)}`,
  };
}

function speedTarget(measure, results, peer, least) {
  const ratio = results.roshambo.movesPerSecond / results[peer].movesPerSecond;
  return {
    measure: `${measure}: Roshambo ÷ ${CONTENDERS[peer].name}`,
    target: `at least ${least} times`,
    result: `${figure(ratio, 2)} times`,
    met: ratio >= least && results.roshambo.played === 1,
  };
}

function growthTarget(measure, few, many) {
  const ratio = (many.nodeCpu + many.postgresCpu) / (few.nodeCpu + few.postgresCpu);
  return {
    measure,
    target: `at most ${MOST_CPU_GROWTH} times`,
    result: `${figure(ratio, 2)} times`,
    // A run that was stopped early lacks the moves that end games, which cost the most.
    met: ratio <= MOST_CPU_GROWTH && many.played === 1,
  };
}
