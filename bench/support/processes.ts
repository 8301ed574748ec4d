// Whatever a benchmark starts is removed again, however the benchmark ends.
import { execFileSync } from 'node:child_process';
import { once } from 'es-toolkit';
import { startPostgres } from '../../test/support/postgres';
import { ServerProcess } from '../../test/support/server-process';

const removals = [];

export function keep(started) {
  removals.push(once(() => started.remove()));
  return started;
}

export async function startDurablePostgres(settings) {
  return keep(await startPostgres({ settings: { ...settings, fsync: 'on', synchronous_commit: 'on' } }));
}

/** Roshambo's production build, unless another `script` is given. */
export async function startServer({ databaseUrl, script = 'dist/cli.js', nodeFlags = [], env }) {
  const command = [process.execPath, ...nodeFlags, `${process.cwd()}/${script}`];
  return keep(
    await ServerProcess.start({ NODE_ENV: 'production', DATABASE_URL: databaseUrl, ...env }, command),
  );
}

export async function removeAll() {
  for (const remove of removals.toReversed()) await remove();
}

export function npm(...args) {
  execFileSync('npm', args, { stdio: ['ignore', process.stderr, process.stderr] });
}

export async function runBenchmark(main) {
  const abort = once(async (reason) => {
    console.error(reason);
    await removeAll();
    process.exit(1);
  });
  for (const event of ['SIGINT', 'SIGTERM', 'uncaughtException']) process.on(event, abort);
  await main().then(removeAll, abort);
}
