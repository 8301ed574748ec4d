import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: {
    alias: [
      { find: '@', replacement: fileURLToPath(new URL('src', import.meta.url)) },
      // Otherwise graphql is loaded twice, as a module and as CommonJS, and refuses its own types.
      { find: /^graphql$/, replacement: 'graphql/index.js' },
    ],
  },
  test: {
    projects: [{ extends: true, test: { name: 'unit', include: ['src/**/*.test.ts'] } }],
  },
});
