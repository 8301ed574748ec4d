import type { BuildOptions } from 'esbuild';

/** Our own code in a few files; packages stay in node_modules. Classes may be renamed, so decorators state their names. */
export const SERVER_BUNDLE = {
  entryPoints: ['src/server/cli.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
} satisfies BuildOptions;
