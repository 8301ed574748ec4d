import { readOptions } from '../support/options';
import { npm, runBenchmark, startDurablePostgres } from '../support/processes';
import { figure, printMachine, printTable, progress, verdict } from '../support/report';
import { ONE_RANK, OPERATIONS } from './operations';
import { describeSite, openSite } from './site';
import { pickSubjects } from './subjects';
import { checkAllRanks, timeOperation, timePlainRank } from './timing';

const DEFAULTS = {
  only: OPERATIONS.map(({ name }) => name),
  players: 1_000_000,
  gamesPerPlayer: 10,
  samples: 200,
  skipBuild: false,
};

const FEW_PLAYERS = 10_000;
const MOST_SLOWDOWN = 3;
const LEAST_GAIN_ON_PLAIN_RANK = 100;

await runBenchmark(async () => {
  const { only, players, gamesPerPlayer, samples, skipBuild } = readOptions(DEFAULTS);
  if (players < FEW_PLAYERS)
    throw new Error(`--players must be at least ${FEW_PLAYERS}, to fill every page.`);
  if (!skipBuild) npm('run', 'build');
  printMachine();

  const postgres = await startDurablePostgres({ shared_buffers: '1GB', max_wal_size: '8GB' });
  const sites = [];
  for (const size of [FEW_PLAYERS, players]) {
    const opened = sites.find((site) => site.players === size);
    const site = opened ?? (await openSite(postgres, size, gamesPerPlayer));
    sites.push({ ...site, subjects: await pickSubjects(site) });
  }

  progress('Checking ranks against RANK()');
  const describe = async (site) => ({
    ...(await describeSite(site)),
    'Ranks found equal to `RANK()`': figure(await checkAllRanks(site)),
  });
  printTable('The two databases', await Promise.all(sites.map(describe)));

  const medians = new Map();
  for (const operation of OPERATIONS.filter(({ name }) => only.includes(name))) {
    progress(`Timing ${operation.name}`);
    medians.set(operation, await timeOperation(sites, operation, samples));
  }
  printTable(
    `Median of ${samples} requests`,
    [...medians].map(([{ title }, [few, many]]) => ({
      Request: title,
      [`ms with ${figure(FEW_PLAYERS)} players`]: figure(few, 2),
      [`ms with ${figure(players)}`]: figure(many, 2),
      Ratio: figure(many / few, 2),
      [`At most ${MOST_SLOWDOWN}`]: verdict(many / few <= MOST_SLOWDOWN),
    })),
  );
  if (medians.has(ONE_RANK)) await compareWithPlainRank(sites[1], medians.get(ONE_RANK)[1]);
});

async function compareWithPlainRank(site, ownMs) {
  const plainMs = await timePlainRank(site);
  printTable(`One rank among ${figure(site.players)} players`, [
    {
      'ms through GraphQL': figure(ownMs, 2),
      'ms by `RANK()`': figure(plainMs),
      'Times faster': figure(plainMs / ownMs),
      [`At least ${LEAST_GAIN_ON_PLAIN_RANK}`]: verdict(plainMs / ownMs >= LEAST_GAIN_ON_PLAIN_RANK),
    },
  ]);
}
