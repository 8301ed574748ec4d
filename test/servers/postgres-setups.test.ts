// PostgreSQL as operators and hosting providers set it up.
import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { Outage } from '@/db/core/errors';
import { openDatabase } from '@/db/core/open';
import { expectRefusal, expectTotalsToMatchGames } from '../support/expectations';
import { beat, startCorrespondence } from '../support/games';
import { startPgBouncer } from '../support/pgbouncer';
import { createDatabase, serverUser, sql, startPostgres } from '../support/postgres';
import { Site } from '../support/site';

const newDatabase = (options) => createDatabase(inject('postgresUrl'), options);

async function siteOn(DATABASE_URL) {
  const site = await new Site().start({ DATABASE_URL });
  onTestFinished(() => site.stop());
  return site;
}

async function open(url) {
  const outages = [];
  const { database, close } = await openDatabase(
    { url },
    {
      clock: () => new Date(),
      onAvailability: (outage) => outage && outages.push(outage),
    },
  );
  onTestFinished(close);
  return { database, outages };
}

describe.each(['no pooler', 'session', 'transaction'])('with PgBouncer in mode: %s', (mode) => {
  const through = (url) => (mode === 'no pooler' ? url : startPgBouncer(url, mode));

  test('games are played, and dates are read whatever the DateStyle', async () => {
    const url = await newDatabase();
    await sql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET DateStyle = 'SQL, DMY'`);
    const site = await siteOn(await through(url));
    site.advance(2 * 86_400_000);
    const pairs = await Promise.all(Array.from({ length: 15 }, () => site.players(2)));
    for (let game = 0; game < 3; game += 1) await Promise.all(pairs.map((pair) => beat(...pair)));

    const games = await site.anyone.everyNode('allGames', {}, 'status createdAt');
    expect(games).toEqual(Array(45).fill({ status: 'FINISHED', createdAt: site.now.toISOString() }));
    await expectTotalsToMatchGames((text) => sql(url, text));
    expect(site.errors).toEqual([]);
  });

  test('statements are prepared only on a session that is ours', async () => {
    const { database } = await open(await through(await newDatabase()));
    const statement = { name: 'look', text: 'SELECT name FROM pg_prepared_statements' };
    expect(await database.rows(statement)).toEqual(mode === 'no pooler' ? [{ name: 'look' }] : []);
  });

  test('while a table is locked a node holds no more than its pool, and says that it cannot serve', async () => {
    const url = await newDatabase();
    const site = await siteOn(await through(url));
    const [ann, bob] = await site.players(2);
    const game = await startCorrespondence(ann, bob);
    const health = async () => (await site.anyone.fetch('/healthz')).status;
    const waiting = async () => {
      const text = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
      return (await sql(url, text)).length;
    };

    const operator = new pg.Client(url);
    await operator.connect();
    onTestFinished(() => operator.end());
    await operator.query('BEGIN; LOCK games');
    expect(await health()).toBe(503);
    for (let wave = 0; wave < 3; wave += 1) {
      await Promise.all(
        Array.from({ length: 12 }, () => expectRefusal(ann.see(game), 'SERVICE_UNAVAILABLE')),
      );
      expect(await waiting()).toBeLessThanOrEqual(10);
    }
    await operator.query('ROLLBACK');
    await expect.poll(health).toBe(200);
    expect((await ann.throw(game, 'ROCK')).myHiddenWeapons).toEqual(['ROCK']);
  });
});

test('a deadlock is a refusal to try again, and no outage', async () => {
  const { database, outages } = await open(await newDatabase());
  let holding = 0;
  const cross = (first, second) =>
    database.transaction(async (sql) => {
      await sql.rows('SELECT pg_advisory_xact_lock($1)', [first]);
      holding += 1;
      await expect.poll(() => holding).toBe(2);
      await sql.rows('SELECT pg_advisory_xact_lock($1)', [second]);
    });
  const outcomes = await Promise.allSettled([cross(1, 2), cross(2, 1)]);
  expect(outcomes.flatMap(({ reason }) => reason ?? [])).toMatchObject([{ reason: 'DATABASE_BUSY' }]);
  expect(outages).toEqual([]);
});

test('a session that is ended in mid-transaction is an outage, from which the next statement recovers', async () => {
  const url = await newDatabase();
  const { database, outages } = await open(url);
  const cutOff = database.transaction(async (transaction) => {
    const [{ pid }] = await transaction.rows('SELECT pg_backend_pid() AS pid');
    await sql(url, 'SELECT pg_terminate_backend($1, 60000)', [pid]);
    await transaction.orm((manager) => manager.query('SELECT 1'));
  });
  await expect(cutOff).rejects.toBeInstanceOf(Outage);
  expect([outages.length, await database.rows('SELECT 1 AS one')]).toEqual([1, [{ one: 1 }]]);
});

test.each(['LATIN1', 'SQL_ASCII'])(
  'a site in %s is refused untouched, and opens once it is moved as the refusal says',
  async (encoding) => {
    const [OLD, NEW] = [await newDatabase(`ENCODING ${encoding} TEMPLATE template0`), await newDatabase()];
    await sql(OLD, readFileSync('test/released/format-1.sql', 'utf8').replaceAll('李雷', 'Zoë'));
    const { message } = await open(OLD).catch((error) => error);
    expect(message).toContain(`encoding is ${encoding}`);
    expect(await sql(OLD, 'SELECT FROM public.migrations')).toHaveLength(1);

    const command = message
      .match(/"(pg_dump.*?)"/)[1]
      .replace('OLD', OLD)
      .replace('NEW', NEW);
    execFileSync('sh', ['-c', command]);
    const site = await siteOn(NEW);
    expect(await site.sql('SELECT name FROM users')).toContainEqual({ name: 'Zoë' });
    await beat(
      await site.anyone.signIn('Ann', 'released password'),
      await site.anyone.signUp({ name: '李雷' }),
    );
  },
);

describe('sslmode', () => {
  const keys = mkdtempSync(join(tmpdir(), 'roshambo-tls-'));
  let postgres;
  beforeAll(async () => {
    const { uid, gid } = serverUser();
    if (uid) chownSync(keys, uid, gid);
    for (const name of ['server', 'stranger']) {
      const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout ${name}.key -out ${name}.crt`;
      execFileSync('openssl', request.split(' '), { uid, gid, cwd: keys, stdio: 'ignore' });
    }
    writeFileSync(join(keys, 'hba.conf'), 'hostssl all all all trust\nhost postgres all all trust\n');
    postgres = await startPostgres({
      settings: {
        fsync: 'off',
        ssl: 'on',
        ssl_cert_file: join(keys, 'server.crt'),
        ssl_key_file: join(keys, 'server.key'),
        hba_file: join(keys, 'hba.conf'),
      },
    });
  });
  afterAll(async () => {
    await postgres.remove();
    rmSync(keys, { recursive: true });
  });

  // The system reads this name as 127.0.0.1, but Roshambo does not know it for loopback.
  const seemingRemote = (url) => url.replace('127.0.0.1', '127.1');
  const SERVERS = {
    'offers TLS': () => postgres.url,
    'offers TLS under its own name': () => postgres.url.replace('127.0.0.1', 'localhost'),
    'insists on TLS': () => postgres.createDatabase(),
    'has no TLS': () => newDatabase(),
    'seems remote and offers TLS': () => seemingRemote(postgres.url),
    'seems remote and has no TLS': async () => seemingRemote(await newDatabase()),
  };

  async function outcome(server, query) {
    const url = `${await SERVERS[server]()}${query.replace(/\w+\.crt/, (file) => join(keys, file))}`;
    try {
      const { database } = await open(url);
      const [{ ssl }] = await database.rows('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()');
      return ssl ? 'encrypted' : 'plain';
    } catch (error) {
      return error.message;
    }
  }

  test.each([
    ['offers TLS', '', /^plain$/],
    ['offers TLS', '?sslmode=disable', /^plain$/],
    ['offers TLS', '?sslmode=prefer', /^encrypted$/],
    ['offers TLS', '?sslmode=require', /^encrypted$/],
    ['offers TLS', '?sslmode=require&uselibpqcompat=true', /^encrypted$/],
    ['offers TLS', '?sslmode=allow', /^plain$/],
    ['offers TLS', '?sslmode=required', /must be one of: disable, allow/],
    ['offers TLS', '?sslmode=require&sslrootcert=server.crt', /^encrypted$/],
    ['offers TLS', '?sslmode=require&sslrootcert=stranger.crt', /^Cannot use.*self-signed/],
    ['offers TLS', '?sslmode=verify-ca&sslrootcert=server.crt', /^encrypted$/],
    ['offers TLS', '?sslmode=verify-ca', /^Cannot use.*self-signed/],
    ['offers TLS', '?sslmode=verify-full', /^Cannot use.*self-signed/],
    ['offers TLS', '?sslmode=verify-full&sslrootcert=system', /^Cannot use.*self-signed/],
    ['offers TLS', '?sslmode=verify-full&sslrootcert=server.crt', /^Cannot use.*does not match/],
    ['offers TLS', '?ssl=true', /^Cannot use.*self-signed/],
    ['offers TLS under its own name', '?sslmode=verify-full&sslrootcert=server.crt', /^encrypted$/],
    ['insists on TLS', '', /^encrypted$/],
    ['insists on TLS', '?sslmode=allow', /^encrypted$/],
    ['insists on TLS', '?sslmode=disable', /^Cannot use.*no encryption/],
    ['has no TLS', '?sslmode=prefer', /^plain$/],
    ['has no TLS', '?sslmode=require', /^Cannot use.*does not support SSL/],
    ['seems remote and offers TLS', '', /self-signed.*sslrootcert=FILE.*sslmode=require.*sslmode=disable/],
    ['seems remote and offers TLS', '?sslmode=require', /^encrypted$/],
    ['seems remote and has no TLS', '', /does not support SSL.*sslmode=disable/],
    ['seems remote and has no TLS', '?sslmode=disable', /^plain$/],
    ['has no TLS', '_missing', /^Cannot use.*does not exist/],
  ])('a server that %s, with "%s"', async (server, query, expected) => {
    expect(await outcome(server, query)).toMatch(expected);
  });
});
