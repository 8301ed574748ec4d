import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import nextConfig from '../../next.config.mjs';
import { Client } from '../support/client';
import { eventually, expectTotalsToMatchGames } from '../support/expectations';
import { beat, startCorrespondence, startLive } from '../support/games';
import { createDatabase, sql } from '../support/postgres';
import { scratchDirectory } from '../support/scratch';
import { launch, ServerProcess } from '../support/server-process';

let server;
beforeAll(async () => void (server = await ServerProcess.start({ LOG_LEVEL: 'debug' })));
afterAll(() => server.remove());

async function outcomeOf(args, env = {}, cwd = scratchDirectory()) {
  const run = launch(args, { env: { PORT: '0', ...env }, cwd });
  return { code: await run.exited, lines: run.output.trim().split('\n') };
}

const oneLine = (message) => ({ code: 1, lines: [expect.stringMatching(message)] });

describe('one clear line, not a stack, for', () => {
  test('a bad setting in .env, unless the environment outranks it', async () => {
    const directory = scratchDirectory();
    writeFileSync(join(directory, '.env'), 'RATE_LIMITS=sometimes\n');
    expect(await outcomeOf([], {}, directory)).toEqual(oneLine(/^RATE_LIMITS must be one of: on, off/));
    expect(await outcomeOf(['serve-it'], { RATE_LIMITS: 'on' }, directory)).toEqual(oneLine(/serve-it/));
  });

  test('data that is in a folder named ~', async () => {
    const directory = scratchDirectory();
    mkdirSync(join(directory, '~/games/postgres'), { recursive: true });
    const env = { DATA_DIR: '~/games', HOME: scratchDirectory() };
    expect(await outcomeOf([], env, directory)).toEqual(oneLine(/^DATA_DIR starts with ~.*Put \.\/ before/));
  });

  test('an unknown option or command', async () => {
    expect(await outcomeOf(['--prot', '1'])).toEqual(oneLine(/--prot.*--help/));
    expect(await outcomeOf(['serve-it'])).toEqual(oneLine(/serve-it.*--help/));
  });

  test('a busy port', async () => {
    expect(await outcomeOf(['--port', server.env.PORT])).toEqual(oneLine(/Port \d+ is already in use/));
  });

  test('an unreachable database, without its password', async () => {
    const DATABASE_URL = `postgres://ann:hunter2@127.0.0.1:${await getPort()}/games`;
    expect(await outcomeOf([], { DATABASE_URL })).toEqual(
      oneLine(/^(?!.*hunter2)Cannot use the database at 127.*ECONNREFUSED/),
    );
  });

  test('a data directory in use', async () => {
    expect(await outcomeOf([], {}, server.directory)).toEqual(oneLine(/is in use by another Roshambo/));
  });
});

test('pages carry a Content-Security-Policy with a fresh nonce, and the usual headers', async () => {
  const [page, again] = [await fetch(server.url), await fetch(server.url)];
  const policy = page.headers.get('content-security-policy');
  expect(policy).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
  expect(await page.text()).toContain(`nonce="${policy.match(/'nonce-(.*?)'/)[1]}"`);
  expect(again.headers.get('content-security-policy')).not.toBe(policy);
  expect(
    ['x-content-type-options', 'referrer-policy', 'x-powered-by'].map((name) => page.headers.get(name)),
  ).toEqual(['nosniff', 'same-origin', null]);
});

test('pages opened at the printed address may reload in development', async () => {
  const { allowedDevOrigins } = await nextConfig('phase-production-server');
  expect(allowedDevOrigins).toContain(new URL(server.run.output.match(/http:[^"]+/)[0]).hostname);
});

test("rendering a page counts against its visitor's rates, not against one bucket for all", async () => {
  const limited = await ServerProcess.start({
    LIMIT_IP_OPERATIONS: '10000',
    TRUST_PROXY: '1',
    DATABASE_URL: await createDatabase(inject('postgresUrl')),
  });
  onTestFinished(() => limited.remove());
  const direct = new Client(limited.url);
  const { name } = await direct.signUp();
  const dear = '{ allGames(first: 100) { nodes { players { user { ratingHistory { at rating } } } } } }';
  const sees = async (client) => (await (await client.fetch('/leaderboard?q=player')).text()).includes(name);
  // Loopback is the address from which pages call the API.
  await eventually(async () => (await direct.post(dear)).status === 429 && !(await sees(direct)));
  expect(await sees(direct.with({ headers: { 'x-forwarded-for': '203.0.113.1' } }))).toBe(true);
});

test('examples/correspondence.sh plays a game to its end', async () => {
  const walk = launch([], {
    command: ['bash', 'examples/correspondence.sh'],
    env: { ROSHAMBO_URL: server.url },
  });
  expect([await walk.exited, walk.output]).toEqual([
    0,
    expect.stringMatching(/"hiddenMoves":2.*Ann \d+ beat Bob \d+ 1–0.*"ROCK","SCISSORS"/s),
  ]);
});

test('a timer closes a missed round by the real clock, with nobody connected', async () => {
  const [ann, bob] = await new Client(server.url).signUpMany(2);
  const game = await startLive(ann, bob, { scoreLimit: 1, roundSeconds: 2 });
  await bob.throw(game, 'ROCK');
  await expect.poll(() => bob.record(), { interval: 250 }).toEqual({ wins: 1, losses: 0, draws: 0 });
});

test('copy-to moves everything to an empty PostgreSQL, whole or not at all, and play goes on there', async () => {
  const anyone = new Client(server.url);
  const [ann, bob] = [
    await anyone.signUp({ name: 'Zoë 李', password: 'a long password' }),
    await anyone.signUp(),
  ];
  await beat(ann, bob);
  const game = await ann.throw(await startCorrespondence(ann, bob), 'PAPER');
  const everything = (client) =>
    client.send(
      '{ totals { users gamesFinished gamesPlaying } allGames { nodes { id createdAt message } } userRankings { nodes { rank user { name rating { deviation } ratingHistory { at } } } } }',
    );
  const before = await everything(anyone);
  expect(await server.stop('SIGINT')).toBe(0);
  const copyTo = (url) => outcomeOf(['copy-to', url], {}, server.directory);

  const DATABASE_URL = await createDatabase(inject('postgresUrl'));
  const moved = await ServerProcess.start({ DATABASE_URL });
  onTestFinished(() => moved.remove());
  await sql(DATABASE_URL, 'ALTER TABLE rivalries ADD CONSTRAINT obstacle CHECK (false)');
  expect((await copyTo(DATABASE_URL)).lines.at(-1)).toMatch(/failed and was undone.*obstacle/);
  expect(await sql(DATABASE_URL, 'SELECT FROM users WHERE id > 0')).toEqual([]);
  await sql(DATABASE_URL, 'ALTER TABLE rivalries DROP CONSTRAINT obstacle');
  expect(await copyTo(DATABASE_URL)).toEqual({
    code: 0,
    lines: expect.arrayContaining([expect.stringMatching(/^games: (\d+) of \1$/)]),
  });
  expect(await copyTo(DATABASE_URL)).toEqual(oneLine(/already has users/));

  const there = new Client(moved.url);
  expect(await everything(there)).toEqual(before);
  await bob.with({ url: moved.url }).throw(game, 'ROCK');
  const signedIn = await there.signIn(ann.name, 'a long password');
  await beat(signedIn, await there.signUp());
  expect((await signedIn.record()).wins).toBe(3);
  await expectTotalsToMatchGames((text) => sql(DATABASE_URL, text));
});

test('every line of the log is JSON, with what Next prints', async () => {
  await server.stop();
  const lines = server.run.output.trim().split('\n');
  expect(lines.map((line) => JSON.parse(line).msg)).toEqual(
    expect.arrayContaining([expect.stringMatching(/next\.config/)]),
  );
});

test('a data directory from a newer release is refused untouched', async () => {
  await server.stop();
  const data = join(server.directory, 'data');
  writeFileSync(join(data, 'format'), '999\n');
  const fingerprint = () =>
    readdirSync(data, { recursive: true })
      .map((file) => join(data, file))
      .reduce(
        (hash, path) => hash.update(statSync(path).isFile() ? readFileSync(path) : path),
        createHash('sha1'),
      )
      .digest('hex');
  const before = fingerprint();
  expect(await outcomeOf([], {}, server.directory)).toEqual(oneLine(/newer release and is left untouched/));
  expect(fingerprint()).toBe(before);
});

test('SIGTERM to npm start reaches the server, which stops cleanly', async () => {
  const DATABASE_URL = await createDatabase(inject('postgresUrl'));
  const run = launch(['start'], { command: ['npm'], env: { PORT: '0', DATABASE_URL } });
  onTestFinished(() => run.child.kill());
  await expect
    .poll(() => run.output, { timeout: 200_000 })
    .toMatch(/running at http:\/\/127.0.0.1:\d+.*HOST=0.0.0.0/s);
  run.child.kill('SIGTERM');
  expect([await run.exited, run.output]).toEqual([0, expect.stringContaining('Stopping')]);
});

test('the demo has full pages', async () => {
  const demo = await ServerProcess.start({}, [process.execPath, join(process.cwd(), 'dist/cli.js'), 'demo']);
  onTestFinished(() => demo.remove());
  const ann = await new Client(demo.url).signUp();
  expect(await ann.query('totals', {}, 'users gamesFinished')).toEqual({ users: 37, gamesFinished: 487 });
  expect((await ann.everyNode('userRankings', { order: 'RATING' }, 'rank')).length).toBeGreaterThan(10);
  expect(readdirSync(demo.directory)).toEqual(['demo-data']);
});
