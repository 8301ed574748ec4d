import { execFileSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { create } from 'tar';
import { expect, onTestFinished, test } from 'vitest';
import { Client } from '../support/client';
import { putEmptyDatabaseIn } from '../support/empty-database';
import { expectTotalsToMatchGames } from '../support/expectations';
import { beat } from '../support/games';
import { openToOthers, scratchDirectory } from '../support/scratch';
import { launch, ServerProcess } from '../support/server-process';
import { Site } from '../support/site';

async function run(args, env) {
  const command = launch(args, { env, cwd: scratchDirectory() });
  return { code: await command.exited, output: command.output };
}

const refusal = (pattern) => ({ code: 1, output: expect.stringMatching(pattern) });

test('a backup taken in mid-play holds every game answered before it, and agrees with a recount', async () => {
  const server = await ServerProcess.start();
  onTestFinished(() => server.remove());
  const players = await new Client(server.url).signUpMany(8);
  const finished = [];
  let playing = true;
  const tables = players.map(async (player, index) => {
    while (playing) finished.push((await beat(player, players[(index + 1) % players.length])).id);
  });
  await expect.poll(() => finished.length).toBeGreaterThan(20);

  const [file, DATA_DIR] = ['backup', 'restored'].map((name) => join(scratchDirectory(), name));
  const before = [...finished];
  expect(await run(['backup', file], { DATA_DIR: join(server.directory, 'data') })).toMatchObject({
    code: 0,
  });
  playing = false;
  expect(finished.length).toBeGreaterThan(before.length);
  await Promise.all(tables);
  expect(statSync(file).mode & 0o077).toBe(0);

  expect(await run(['restore', file], { DATA_DIR })).toMatchObject({ code: 0 });
  expect(openToOthers(DATA_DIR)).toEqual([]);
  const site = await Object.assign(new Site(), { now: new Date() }).start({ DATA_DIR });
  onTestFinished(() => site.stop());
  const restored = await site.anyone.everyNode('finishedGames', { first: 100 }, 'id');
  expect(restored.map(({ id }) => id)).toEqual(expect.arrayContaining(before));
  await expectTotalsToMatchGames((text) => site.sql(text));
  await beat(...players.slice(0, 2).map((player) => player.with({ url: site.url })));
});

test('a stopped site is backed up too, and a restore that fails or is interrupted can be tried again', async () => {
  const [used, folder] = [scratchDirectory(), scratchDirectory()];
  const [file, bad, DATA_DIR] = ['backup', 'bad', 'data'].map((name) => join(folder, name));
  await putEmptyDatabaseIn(used);
  expect(await run(['backup', file], { DATA_DIR: used })).toMatchObject({ code: 0 });
  const good = readFileSync(file);

  expect(await run(['backup', file], { DATA_DIR: used })).toEqual(refusal(/already exists/));
  expect(await run(['backup', bad], { DATA_DIR })).toEqual(refusal(/no embedded database/));
  expect(await run(['backup', bad], { DATABASE_URL: 'postgres://127.0.0.1/site' })).toEqual(
    refusal(/pg_dump/),
  );
  const held = readdirSync(used);
  expect(await run(['restore', file], { DATA_DIR: used })).toEqual(refusal(/not empty/));
  expect(readdirSync(used)).toEqual(held);

  const foreign = await create({ gzip: true }, ['README.md']).concat();
  for (const bytes of [
    good.subarray(0, good.length / 2),
    good.subarray(0, -1),
    '',
    'text',
    gzipSync('text'),
    foreign,
  ]) {
    writeFileSync(bad, bytes);
    expect(await run(['restore', bad], { DATA_DIR })).toEqual(refusal(/not a Roshambo backup/));
    expect(existsSync(DATA_DIR)).toBe(false);
  }

  // A pipe that nobody writes to holds the restore halfway.
  const pipe = join(folder, 'pipe');
  execFileSync('mkfifo', [pipe]);
  const hidden = () => (existsSync(DATA_DIR) ? readdirSync(DATA_DIR).filter((name) => name[0] === '.') : []);
  for (const [signal, left] of [
    ['SIGINT', 0],
    ['SIGKILL', 1],
  ]) {
    const writer = openSync(pipe, 'r+');
    const restoring = launch(['restore', pipe], { env: { DATA_DIR }, cwd: folder });
    await expect.poll(hidden).toHaveLength(1);
    restoring.child.kill(signal);
    await expect.poll(hidden).toHaveLength(left);
    closeSync(writer);
    await restoring.exited;
  }
  expect(await run(['restore', file], { DATA_DIR })).toMatchObject({ code: 0 });
  expect(readdirSync(DATA_DIR)).toEqual(['format', 'postgres']);
});
