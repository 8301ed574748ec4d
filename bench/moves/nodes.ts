import { setTimeout as sleep } from 'node:timers/promises';
import { range, sum } from 'es-toolkit';
import { SECOND } from '@/lib/time';
import { sql } from '../../test/support/postgres';
import { relayTo, startRedis } from '../../test/support/redis';
import { keep, startDurablePostgres, startServer } from '../support/processes';
import { figure, progress, ratioTarget } from '../support/report';
import { inLanes } from './lanes';
import { Match } from './match';
import { openGame } from './roshambo-client';

const NODES = 4;
const SECONDS_COUNTED = 8;
const MOST_GROWTH = 1.25;

export async function compareClusters({ games, rounds }) {
  progress(`Comparing 1 node with ${NODES}`);
  const postgres = await startDurablePostgres({ shared_preload_libraries: 'pg_stat_statements' });
  await sql(postgres.url, 'CREATE EXTENSION pg_stat_statements');
  const redis = await startRedis();
  keep({ remove: redis.stop });
  const addNode = (REDIS_URL = redis.url) => startServer({ databaseUrl: postgres.url, env: { REDIS_URL } });
  const openOn = (nodes) =>
    inLanes(range(games), async (index) => {
      const [server, other] = [index, index + 1].map((turn) => nodes[turn % nodes.length]);
      const match = await Match.open({ server, openGame }, rounds, { guestUrl: other.url });
      await match.start();
      return match;
    });

  const nodes = [await addNode()];
  const alone = await countJobs(postgres, await openOn(nodes));
  while (nodes.length < NODES) nodes.push(await addNode());
  const together = await countJobs(postgres, await openOn(nodes));

  const link = await relayTo(redis.url);
  keep({ remove: link.close });
  await addNode(link.url);
  const matches = await openOn(nodes);
  const bytesBefore = link.bytesFromServer();
  await Promise.all(matches.map((match) => match.play(() => false)));
  const bytes = link.bytesFromServer() - bytesBefore;
  for (const match of matches) match.leave();
  return [
    ratioTarget(
      `Periodic statements of each node, on ${NODES} nodes against 1`,
      [together / NODES, alone],
      MOST_GROWTH,
      'a second',
    ),
    {
      measure: `Bytes from Redis to a node without players, during ${figure(2 * games * rounds)} moves on the others`,
      target: 'none',
      result: figure(bytes),
      met: bytes === 0,
    },
  ];
}

async function countJobs(postgres, matches) {
  await sql(postgres.url, 'SELECT pg_stat_statements_reset()');
  await sleep(SECONDS_COUNTED * SECOND);
  const statements = await sql(postgres.url, 'SELECT calls::int FROM pg_stat_statements');
  for (const match of matches) match.leave();
  return sum(statements.map(({ calls }) => calls)) / SECONDS_COUNTED;
}
