import { ensureInstalled, runTypeScript } from './ensure.mjs';

await ensureInstalled();
await runTypeScript('scripts/watch.ts', ...process.argv.slice(2));
