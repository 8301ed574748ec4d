import { build } from 'esbuild';
import { SERVER_BUNDLE } from '../../scripts/server-bundle';

/** A worker thread cannot load TypeScript, so the nodes that tests start from source need this one file built. */
export default async function setup() {
  const entryPoints = { 'bot-worker': SERVER_BUNDLE.entryPoints['bot-worker'] };
  await build({ ...SERVER_BUNDLE, entryPoints });
}
