import { requireWithin } from '@/lib/within';
import { readOptions } from '../support/options';
import { npm, removeAll, runBenchmark } from '../support/processes';
import { printMachine, printTable, progress, verdict } from '../support/report';
import { playArenas } from './arena';
import { CONTENDERS } from './contenders';
import { gatherCrowd, weighSockets } from './crowd';
import { timeDeadlines } from './deadlines';
import { timeExodus } from './exodus';
import { playTheHouse } from './house';
import { runLeagues } from './league';
import { compareRounds } from './long-match';
import { MAX_ROUNDS } from './match';
import { weighDefaultInstall } from './memory';
import { compareClusters } from './nodes';
import { loadPages } from './pages';
import { visitByPhone } from './phone';
import { measureSpeed } from './speed';
import { countStatements } from './statements';
import { playRoundRobin, startTournaments } from './tournament';

/** Parts that are named together share their servers. */
const PARTS = [
  [['main', 'alone', 'many'], measureSpeed],
  [['statements'], countStatements],
  [['sockets', 'exodus', 'deadlines'], measureCrowd],
  [['pages'], loadPages],
  [['house'], playTheHouse],
  [['league'], runLeagues],
  [['long'], compareRounds],
  [['tournament'], startTournaments],
  [['robin'], playRoundRobin],
  [['arena'], playArenas],
  [['nodes'], compareClusters],
  [['phone'], visitByPhone],
  [['memory'], weighDefaultInstall],
];

const DEFAULTS = {
  only: PARTS.flatMap(([names]) => names),
  contenders: Object.keys(CONTENDERS),
  games: 100,
  manyGames: 1000,
  rounds: 40,
  repeats: 3,
  seconds: 30,
  spectators: 100,
  sockets: 10_000,
  entrants: 512,
  arenaEntrants: 1000,
  minutes: 2,
  bots: 100,
  cpuProf: '',
  skipBuild: false,
};

async function measureCrowd(options) {
  const crowd = await gatherCrowd(options);
  const wants = (part) => options.only.includes(part);
  return [
    ...(wants('sockets') ? await weighSockets(crowd) : []),
    ...(wants('exodus') ? [await timeExodus(crowd, options)] : []),
    ...(wants('deadlines') ? [await timeDeadlines(crowd, options)] : []),
  ];
}

await runBenchmark(async () => {
  const options = readOptions(DEFAULTS);
  requireWithin('--rounds', options.rounds, { min: 1, max: MAX_ROUNDS });
  if (!options.skipBuild) npm('run', 'build');
  printMachine();

  const targets = [];
  for (const [names, measure] of PARTS) {
    if (!names.some((name) => options.only.includes(name))) continue;
    for (const target of await measure(options)) {
      progress(`${target.measure}: ${target.result}`);
      targets.push(target);
    }
    await removeAll();
  }

  printTable(
    'Targets',
    targets.map(({ measure, target, result, met }) => ({
      Measure: measure,
      Target: target,
      Result: result,
      Verdict: verdict(met),
    })),
  );
});
