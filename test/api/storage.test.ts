import { readdirSync, readFileSync } from 'node:fs';
import { keyBy } from 'es-toolkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { copiedTables } from '@/db/core/copy';
import { openEmbedded } from '@/db/core/embedded/open';
import { expectRefusal, expectTotalsToMatchGames } from '../support/expectations';
import { sql } from '../support/postgres';
import { freshStorage, Site, useSite } from '../support/site';

/** Runs SQL on storage that no node has open. */
async function runOn({ DATABASE_URL, DATA_DIR }, text) {
  const embedded = DATA_DIR && (await openEmbedded(DATA_DIR));
  await sql(embedded?.pool ?? DATABASE_URL, text);
  await embedded?.close();
}

async function siteOn(storage) {
  const site = await new Site().start(storage);
  onTestFinished(() => site.stop());
  return site;
}

async function siteOnDump(file) {
  const storage = await freshStorage();
  await runOn(storage, `${readFileSync(`test/released/${file}`, 'utf8')}; RESET ALL`);
  return siteOn(storage);
}

const describeColumn = ({ name, type, isArray, isNullable, isPrimary }) =>
  `${name} ${type}${isArray ? '[]' : ''}${isNullable ? ' null' : ''}${isPrimary ? ' key' : ''}`;
const describeIndex = (name, columns, where) => `${name} on ${columns.toSorted()}${where ? ', partial' : ''}`;
const describeRelation = ({ columnNames, onDelete }, table) =>
  `${columnNames} to ${table}, on delete ${onDelete}`;

const dumps = readdirSync('test/released').filter((file) => file.endsWith('.sql'));

test.each(dumps)('the released %s opens whole, and its players play on', async (file) => {
  const site = await siteOnDump(file);
  const ann = await site.anyone.signIn('Ann', 'released password');
  const bob = site.anyone.with({ name: '李雷', token: 'released0session0token' });
  const bot = site.anyone.with({ token: 'released0api0token' });
  expect(await ann.query('viewer', {}, 'email emailVerified')).toEqual({
    email: 'ann@example.com',
    emailVerified: true,
  });
  expect(await ann.query('userRanking', { name: 'Ann' }, 'rank user { wins draws }')).toEqual({
    rank: 1,
    user: { wins: 2, draws: 1 },
  });

  expect(await ann.query('userRanking', { name: 'Ann', period: 'TODAY' }, 'rank wins draws')).toEqual({
    rank: 1,
    wins: 2,
    draws: 1,
  });
  expect((await ann.everyNode('finishedGames', {}, 'endReason')).map(({ endReason }) => endReason)).toEqual([
    'ALL_ROUNDS_PLAYED',
    'SCORE_LIMIT',
    'RESIGNED',
  ]);
  await expectRefusal(
    site.anyone.signUp({ name: '\u0391\u0578\u0578' }),
    'CONFLICT',
    /looks too much like "Ann"/,
  );

  expect(await ann.query('user', { name: 'Ann' }, 'ratingHistory { rating }')).toEqual({
    ratingHistory: [{ rating: 1500 }, { rating: 1630 }, { rating: 1683 }],
  });

  const everything = { name: 'Ann', status: ['WAITING', 'ACTIVE', 'FINISHED', 'CANCELLED'] };
  const games = await ann.everyNode('userGames', everything, 'id format status endReason');
  expect(games.map(({ format, status, endReason }) => `${format} ${endReason ?? status}`)).toEqual([
    'LIVE WAITING',
    'LIVE ACTIVE',
    'CORRESPONDENCE ACTIVE',
    'CORRESPONDENCE CANCELLED',
    'LIVE RESIGNED',
    'LIVE SCORE_LIMIT',
    'CORRESPONDENCE ALL_ROUNDS_PLAYED',
    'LIVE ABANDONED',
  ]);
  expect(await ann.query('viewer', {}, 'unseenEndings { id }')).toEqual({ unseenEndings: [] });
  const [waiting, live, mailed] = games;
  expect((await bob.act('joinGame', waiting)).players).toHaveLength(2);
  expect((await bob.throw(live, 'SCISSORS', 1)).winner).toEqual({ name: 'Ann' });
  expect((await bot.throw(mailed, 'SCISSORS', 1)).winner).toEqual({ name: '李雷' });
  expect((await (await site.anyone.signUp()).mutate('quickMatch')).status).toBe('WAITING');
  await expectTotalsToMatchGames((text) => site.sql(text));
});

test('what format 2 added carries over: tournaments, now private, the house and names', async () => {
  const site = await siteOnDump('format-2.sql');
  const [cat, dan, eve] = await Promise.all(
    ['Cat', 'שָׁלוֹם', 'Eve'].map((name) => site.anyone.signIn(name, 'released password')),
  );
  const { tournaments } = await cat.query(
    'viewer',
    {},
    'tournaments { code name status listed myGame { id } }',
  );
  const { OPEN, RUNNING, FINISHED } = keyBy(tournaments, ({ status }) => status);
  expect([OPEN, RUNNING, FINISHED]).toMatchObject(
    ['Open cup', 'Running league', 'Finished cup'].map((name) => ({ name, listed: false })),
  );
  await expectRefusal(site.anyone.see(RUNNING.myGame), 'NOT_FOUND');
  expect(await site.anyone.everyNode('pastGames', { name: dan.name }, 'id')).toEqual([]);
  expect(await dan.everyNode('pastGames', { name: dan.name }, 'message')).toEqual([
    { message: expect.stringMatching(/^\[removed\] resigned/) },
  ]);

  await dan.throw(RUNNING.myGame, 'ROCK');
  await expect
    .poll(() => cat.query('tournament', { code: RUNNING.code }, 'winner { name }'))
    .toEqual({ winner: { name: 'Cat' } });
  const [againstRocky] = await eve.everyNode('userGames', { name: 'Eve' }, 'id');
  expect((await eve.throw(againstRocky, 'ROCK')).status).toBe('FINISHED');
  expect(await eve.everyNode('searchUsers', { prefix: 'שלום' }, 'user { name }')).toEqual([
    { user: { name: dan.name } },
  ]);
});

test('a schema from a newer release is refused', async () => {
  const storage = await freshStorage();
  await (await new Site().start(storage)).stop();
  await runOn(
    storage,
    `INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')`,
  );
  await expect(new Site().start(storage)).rejects.toThrow(/newer release.*Future/);
});

describe('a new database', () => {
  const site = useSite();

  test('the entities have the columns, types, keys and indexes that the migrations make', async () => {
    const { dataSource } = await site.node.deps.database.orm(async (manager) => manager);
    const runner = dataSource.createQueryRunner();
    const tables = await runner.getTables().finally(() => runner.release());
    const { driver, entityMetadatas } = dataSource;
    const indexes = await site.sql(
      `SELECT indexname FROM pg_indexes WHERE schemaname = 'public' AND indexdef NOT LIKE '%UNIQUE%'`,
    );
    expect(entityMetadatas.flatMap(({ indices }) => indices.map(({ name }) => name)).sort()).toEqual(
      indexes.map(({ indexname }) => indexname).sort(),
    );
    for (const entity of entityMetadatas) {
      const table = tables.find(({ name, schema }) => name === entity.tableName && schema === 'public');
      // TypeORM knows an index on an expression by its name alone.
      const onExpressions = entity.indices.filter(({ synchronize }) => !synchronize).map(({ name }) => name);
      const declared = [
        ...entity.columns.map((column) =>
          describeColumn({ ...column, name: column.databaseName, type: driver.normalizeType(column) }),
        ),
        ...entity.foreignKeys.map((key) => describeRelation(key, key.referencedTablePath)),
        ...entity.indices
          .filter(({ synchronize }) => synchronize)
          .map(({ name, columns, where }) =>
            describeIndex(
              name,
              columns.map(({ databaseName }) => databaseName),
              where,
            ),
          ),
      ];
      const stored = [
        ...table.columns.map(describeColumn),
        ...table.foreignKeys.map((key) => describeRelation(key, key.referencedTableName)),
        ...table.indices
          .filter(({ name }) => !onExpressions.includes(name))
          .map(({ name, columnNames, where }) => describeIndex(name, columnNames, where)),
      ];
      expect.soft(declared.sort(), entity.tableName).toEqual(stored.sort());
    }
  });

  test('only bookkeeping has no entity, and so is left out of a copy', async () => {
    const tables = await site.sql(
      `SELECT tablename FROM pg_tables WHERE schemaname = 'public' AND tablename <> ALL($1) ORDER BY 1`,
      [await copiedTables(site.node.deps.database)],
    );
    expect(tables.map(({ tablename }) => tablename)).toEqual([
      'migrations',
      'nodes',
      'presence',
      'site',
      'tallies',
    ]);
  });

  test('a transaction that fails leaves nothing behind, even for a statement sent meanwhile', async () => {
    let meanwhile;
    const failing = site.node.deps.database.transaction(async (sql) => {
      await sql.rows('INSERT INTO tallies (users) VALUES (100)');
      meanwhile = site.sql('INSERT INTO tallies (users) VALUES (1)');
      await sql.rows('SELECT 1 / 0');
    });
    await expect(failing).rejects.toThrow(/division by zero/);
    await meanwhile;
    expect(await site.anyone.query('totals', {}, 'users')).toEqual({ users: 1 });
  });
});
