import type { BuildOptions } from 'esbuild';

/** Our own code in a few files; packages stay in node_modules. Classes may be renamed, so decorators state their names. */
export const SERVER_BUNDLE = {
  entryPoints: {
    cli: 'src/server/cli.ts',
    renderer: 'src/server/pages/renderer.ts',
    'bot-worker': 'src/server/bot-worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
} satisfies BuildOptions;
