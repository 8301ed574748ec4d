import { requireWithin } from '@/lib/limits';
import { readOptions } from '../support/options';
import { npm, removeAll, runBenchmark } from '../support/processes';
import { printMachine, printTable, verdict } from '../support/report';
import { CONTENDERS } from './contenders';
import { gatherCrowd, weighSockets } from './crowd';
import { timeDeadlines } from './deadlines';
import { MAX_ROUNDS } from './match';
import { measureSpeed } from './speed';
import { countStatements } from './statements';

const DEFAULTS = {
  only: ['main', 'alone', 'many', 'statements', 'sockets', 'deadlines'],
  contenders: Object.keys(CONTENDERS),
  games: 100,
  manyGames: 1000,
  rounds: 40,
  repeats: 3,
  seconds: 30,
  spectators: 100,
  sockets: 10_000,
  cpuProf: '',
  skipBuild: false,
};

await runBenchmark(async () => {
  const options = readOptions(DEFAULTS);
  requireWithin('--rounds', options.rounds, { min: 1, max: MAX_ROUNDS });
  const wants = (...parts) => parts.some((part) => options.only.includes(part));
  if (!options.skipBuild) npm('run', 'build');
  printMachine();

  const targets = [];
  if (wants('main', 'alone', 'many')) targets.push(...(await measureSpeed(options)));
  await removeAll();
  if (wants('statements')) targets.push(...(await countStatements(options)));
  await removeAll();
  if (wants('sockets', 'deadlines')) {
    const crowd = await gatherCrowd(options.sockets);
    if (wants('sockets')) targets.push(...(await weighSockets(crowd)));
    if (wants('deadlines')) targets.push(await timeDeadlines(crowd, options));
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
