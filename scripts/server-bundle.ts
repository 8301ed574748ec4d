import type { BuildOptions } from 'esbuild';

/** Our own code in a few files; packages stay in node_modules. */
export const SERVER_BUNDLE = {
  entryPoints: ['src/server/cli.ts'],
  outdir: 'dist',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Bundling renames classes whose names clash, and TypeGraphQL and TypeORM read those names.
  keepNames: true,
} satisfies BuildOptions;
