// The embedded database and its folder, on a real disk.
import { chmodSync, readdirSync, readFileSync, renameSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { attempt } from 'es-toolkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { keepToOwner } from '@/db/core/embedded/directory';
import { lockDirectory } from '@/db/core/embedded/lock';
import { Client } from '../support/client';
import { putEmptyDatabaseIn } from '../support/empty-database';
import { eventually, expectRefusal } from '../support/expectations';
import { startCorrespondence } from '../support/games';
import { openToOthers, scratchDirectory, smallDisk } from '../support/scratch';
import { launch, ServerProcess } from '../support/server-process';
import { Site } from '../support/site';

async function serverOn(DATA_DIR, command) {
  await putEmptyDatabaseIn(DATA_DIR);
  const server = await ServerProcess.start({ DATA_DIR }, command);
  onTestFinished(() => server.remove());
  return server;
}

async function siteOn(DATA_DIR) {
  await putEmptyDatabaseIn(DATA_DIR);
  const site = await new Site().start({ DATA_DIR });
  onTestFinished(() => site.stop());
  return site;
}

test('every move is written to the log and flushed before it is answered', async () => {
  const trace = join(scratchDirectory(), 'trace');
  const strace = [
    'strace',
    '-D',
    '-y',
    '-s',
    '999',
    '-e',
    'trace=read,write,writev,pwrite64,fsync',
    '-o',
    trace,
  ];
  const server = await serverOn(scratchDirectory(), [...strace, process.execPath, resolve('dist/cli.js')]);
  const [ann, bob] = await new Client(server.url).signUpMany(2);
  const game = await startCorrespondence(ann, bob, 3);
  for (const player of [ann, ann, ann, bob, bob, bob]) await player.throw(game, 'ROCK');
  await server.stop();

  const EVENTS = {
    asked: /^read\(\d+<socket.*selectWeapon/,
    written: /^pwrite64\(\d+<[^>]*pg_wal/,
    flushed: /^fsync\(\d+<[^>]*pg_wal.* = 0$/,
    answered: /^writev?\(\d+<socket.*HTTP\/1.1 200/,
  };
  const story = readFileSync(trace, 'utf8')
    .split('\n')
    .flatMap((line) => Object.keys(EVENTS).filter((event) => EVENTS[event].test(line)))
    .join(' ');
  expect(story.match(/asked.*?answered/g)).toEqual(
    Array(6).fill(expect.stringMatching(/written flushed answered$/)),
  );
});

test('the log shrinks again, and old and new files are for the owner alone', async () => {
  const directory = scratchDirectory();
  chmodSync(directory, 0o755);
  const site = await siteOn(directory);
  const logFiles = () => readdirSync(join(directory, 'postgres/pg_wal')).filter((name) => name.length === 24);
  const first = logFiles()[0];
  await site.sql(
    `SELECT pg_logical_emit_message(true, 'filler', repeat('x', 1000000)) FROM generate_series(1, 100)`,
  );
  await expect.poll(() => logFiles().includes(first) || logFiles().length > 3).toBe(false);
  await site.stop();
  expect(openToOthers(directory)).toEqual([]);
  expect(site.errors).toEqual([]);
});

test('in a folder that holds other files, only the database is closed to other users', async () => {
  const directory = scratchDirectory();
  await putEmptyDatabaseIn(directory);
  writeFileSync(join(directory, 'notes'), '');
  for (const name of ['.', 'notes']) chmodSync(join(directory, name), 0o755);
  await keepToOwner(directory);
  expect(openToOthers(directory)).toEqual(['.', 'notes']);
});

test('a crash inside PGlite is an outage, after which it starts again with all that was stored', async () => {
  const directory = scratchDirectory();
  const site = await siteOn(directory);
  const ann = await site.anyone.signUp();
  const control = join(directory, 'postgres/global/pg_control');
  renameSync(control, `${control}.away`);
  await expectRefusal(site.sql('CHECKPOINT; SELECT 1'), 'SERVICE_UNAVAILABLE');
  expect(site.errors).toMatchObject([{ reason: expect.stringMatching(/could not open.*pg_control/) }]);
  renameSync(`${control}.away`, control);
  expect(await eventually(() => ann.record().catch(() => null))).toEqual({ wins: 0, losses: 0, draws: 0 });
});

describe('the lock on the folder', () => {
  const take = async (directory) => (await lockDirectory(directory)).release();

  test('stays with a suspended server, however long its path, and passes on when that dies', async () => {
    const directory = join(scratchDirectory(), 'deep'.repeat(30));
    const server = await serverOn(directory);
    server.run.child.kill('SIGSTOP');
    await expect(take(directory).finally(() => server.run.child.kill('SIGCONT'))).rejects.toThrow(/in use/);
    await new Client(server.url).signUp();
    await server.stop('SIGKILL');
    await take(directory);
    expect(readdirSync(directory)).toEqual(['format', 'postgres']);
  });

  test('goes to one at a time of many that start together', async () => {
    const directory = scratchDirectory();
    let holders = 0;
    const hold = async () => {
      const { release } = await lockDirectory(directory);
      holders += 1;
      await writeFile(join(directory, 'work'), '', { flush: true });
      const together = holders--;
      await release();
      return together;
    };
    expect(await Promise.all(Array.from({ length: 8 }, hold))).toEqual(Array(8).fill(1));
  });
});

describe('on a full disk', () => {
  async function diskFor({ skip }) {
    const disk = await smallDisk(100);
    if (!disk) skip('It needs user namespaces, or root, to mount a small file system.');
    const filler = join(disk, 'filler');
    return {
      directory: join(disk, 'data'),
      fill(spareBytes = 0) {
        const { bavail, bsize } = statfsSync(disk);
        attempt(() => writeFileSync(filler, Buffer.alloc(bavail * bsize - spareBytes)));
      },
      free: () => rmSync(filler),
    };
  }

  test.for([
    ['a table', `CREATE TABLE filler AS SELECT repeat('x', 1000) FROM generate_series(1, 100)`],
    ['the log', `SELECT pg_logical_emit_message(true, 'filler', repeat('x', 40000000))`],
  ])('when %s cannot grow the site says why, and goes on once there is room', async ([, growth], context) => {
    const { directory, fill, free } = await diskFor(context);
    const site = await siteOn(directory);
    const [ann, bob] = await site.players(2);
    const game = await ann.throw(await startCorrespondence(ann, bob), 'PAPER');
    const health = async () => (await site.anyone.fetch('/healthz')).status;

    fill();
    await expect(site.sql(growth)).rejects.toMatchObject({ reason: 'DISK_FULL' });
    await expectRefusal(bob.throw(game, 'ROCK'), 'SERVICE_UNAVAILABLE', /disk space/);
    expect(await health()).toBe(503);
    expect(site.errors).toMatchObject([{ reason: expect.stringMatching(`no space left.*${directory}`) }]);

    free();
    await eventually(async () => (await health()) === 200);
    expect((await bob.throw(game, 'ROCK')).winner).toEqual({ name: ann.name });
  });

  test.for([
    ['a first start', false, 5e6],
    ['a later start', true, 0],
  ])('%s ends with one line that names the folder', async ([, hasData, spareBytes], context) => {
    const { directory, fill, free } = await diskFor(context);
    if (hasData) await (await serverOn(directory)).stop();
    fill(spareBytes);
    const run = launch([], { env: { PORT: '0', DATA_DIR: directory }, cwd: scratchDirectory() });
    onTestFinished(() => run.child.kill());
    expect([await run.exited, run.output.replace(/.*next\.config.*\n/, '')]).toEqual([
      1,
      `There is no space left on the disk that holds ${directory}. Free at least 18 MB.\n`,
    ]);

    free();
    const site = await new Site().start({ DATA_DIR: directory });
    await site.anyone.signUp().finally(() => site.stop());
  });
});
