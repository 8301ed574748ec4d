import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { compressAssets } from './compress-assets';
import { packEmptyDatabase } from './empty-database';
import './generate';
import { SERVER_BUNDLE } from './server-bundle';

rmSync('dist', { recursive: true, force: true });
await build(SERVER_BUNDLE);
await packEmptyDatabase();
execFileSync(process.execPath, ['node_modules/next/dist/bin/next', 'build'], {
  stdio: 'inherit',
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
});
await compressAssets();
