import { ensureInstalled, run } from './ensure.mjs';

await ensureInstalled();
await run(process.execPath, [
  'node_modules/vitest/vitest.mjs',
  'run',
  '--project=unit',
  '--project=api',
  ...process.argv.slice(2),
]);
