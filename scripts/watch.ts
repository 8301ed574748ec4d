// Development: Next reloads the pages by itself; this restarts the server and regenerates the operations' types.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, watch } from 'node:fs';
import { debounce, Mutex } from 'es-toolkit';
import { context } from 'esbuild';
import { packEmptyDatabase } from './empty-database';
import { SERVER_BUNDLE } from './server-bundle';

let server: ChildProcess | undefined;
const turn = new Mutex();

async function generate(): Promise<void> {
  await once(
    spawn(process.execPath, ['--import', 'tsx', 'scripts/generate.ts'], { stdio: 'inherit' }),
    'exit',
  );
}

async function stopServer(): Promise<void> {
  if (server?.kill()) await once(server, 'exit');
}

async function restart(): Promise<void> {
  await turn.acquire();
  await Promise.all([stopServer(), generate()]);
  const env = { ...process.env, ROSHAMBO_DEV: '1' };
  server = spawn(process.execPath, ['--enable-source-maps', 'dist/cli.js', ...process.argv.slice(2)], {
    stdio: 'inherit',
    env,
  });
  turn.release();
}

rmSync('dist', { recursive: true, force: true });
await packEmptyDatabase();
const bundler = await context({
  ...SERVER_BUNDLE,
  sourcemap: true,
  plugins: [
    {
      name: 'restart',
      setup: (build) => build.onEnd(({ errors }) => void (errors.length === 0 && restart())),
    },
  ],
});
await bundler.watch();

const regenerate = debounce(generate, 100);
watch('src/ui', { recursive: true }, (_, path) => path?.endsWith('.graphql') && regenerate());

for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(signal, () => void stopServer().then(() => process.exit(0)));
