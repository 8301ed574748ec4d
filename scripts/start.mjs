import { ensureBuilt, ensureInstalled } from './ensure.mjs';

await ensureInstalled();
await ensureBuilt();
// In this same process, so that a signal meets the server itself.
await import('../dist/cli.js');
