import { ensureBuilt, ensureInstalled } from './ensure.mjs';

// `npm pack` runs this without installing anything first.
await ensureInstalled();
await ensureBuilt();
