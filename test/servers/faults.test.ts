import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { openEmbedded } from '@/db/core/embedded/open';
import { Client } from '../support/client';
import { expectRefusal, expectTotalsToMatchGames } from '../support/expectations';
import { Table } from '../support/players-under-fault';
import { sql, startPostgres } from '../support/postgres';
import { startRedis } from '../support/redis';
import { ServerProcess } from '../support/server-process';

describe('with 50 games under way on two nodes', () => {
  // One cluster meets every fault in turn, with new games each time.
  let postgres, redis, nodes, table;
  beforeAll(async () => {
    [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    const env = { DATABASE_URL: postgres.url, REDIS_URL: redis.url };
    nodes = await Promise.all([ServerProcess.start(env), ServerProcess.start(env)]);
  });
  beforeEach(() => Promise.all(nodes.filter((node) => !node.running).map((node) => node.start())));
  afterAll(async () => {
    await Promise.all(nodes.map((node) => node.remove()));
    await Promise.all([postgres.remove(), redis.stop()]);
  });

  async function startGames(roundSeconds) {
    table = await Table.open(
      nodes.map(({ url }) => url),
      roundSeconds,
    );
  }

  async function expectNoHarm(survivors = nodes) {
    await table.playsOn();
    await table.finish();
    await expectTotalsToMatchGames((text) => sql(postgres.url, text));
    for (const { running, run } of survivors) {
      expect(running).toBe(true);
      expect(run.output).not.toMatch(/ROCK|PAPER|SCISSORS|failed|Unhandled/);
    }
  }

  test('a crash of PostgreSQL that outlasts every deadline is told to callers and costs nobody a round', async () => {
    const roundSeconds = 10;
    await startGames(roundSeconds);
    await postgres.stop('SIGQUIT');
    for (const { url } of nodes) {
      await expectRefusal(new Client(url).signUp(), 'SERVICE_UNAVAILABLE');
      expect((await fetch(`${url}/healthz`)).status).toBe(503);
    }
    // The length of the fault, not a wait for anything.
    await sleep((roundSeconds + 2) * 1000);
    await postgres.start();
    await expectNoHarm();
    expect((await fetch(`${nodes[0].url}/healthz`)).status).toBe(200);
  });

  test('a PostgreSQL that hangs is told to callers too', async () => {
    await startGames();
    const backends = await sql(
      postgres.url,
      `SELECT pid FROM pg_stat_activity WHERE application_name = 'roshambo'`,
    );
    const signalAll = (signal) => [postgres, ...backends].forEach(({ pid }) => process.kill(pid, signal));
    signalAll('SIGSTOP');
    await expectRefusal(new Client(nodes[0].url).signUp(), 'SERVICE_UNAVAILABLE').finally(() =>
      signalAll('SIGCONT'),
    );
    await expectNoHarm();
  });

  test('play goes on while Redis is away for 20 s, and after', async () => {
    await startGames();
    await redis.stop();
    await Promise.all([table.playsOn(), sleep(20_000)]);
    await redis.start();
    await expect.poll(() => nodes.every(({ run }) => run.output.includes('Redis is back'))).toBe(true);
    await expectNoHarm();
  });

  test('kill -9 of a node loses nothing', async () => {
    await startGames();
    await nodes[0].stop('SIGKILL');
    await expectNoHarm([nodes[1]]);
  });

  test('SIGTERM drains a node, and its players carry on elsewhere', async () => {
    await startGames();
    const socket = await new Client(nodes[1].url).connect();
    expect([await nodes[1].stop(), (await socket.closed).code]).toEqual([0, 1001]);
    await expectNoHarm([nodes[0]]);
  });
});

test('kill -9 on the embedded database, with 50 games under way, loses nothing', async () => {
  const node = await ServerProcess.start();
  onTestFinished(() => node.remove());
  const table = await Table.open([node.url]);
  await node.stop('SIGKILL');
  await node.start();
  await table.playsOn();
  await table.finish();
  expect(await node.stop()).toBe(0);
  const embedded = await openEmbedded(`${node.directory}/data`);
  await expectTotalsToMatchGames((text) => sql(embedded.pool, text)).finally(embedded.close);
});
