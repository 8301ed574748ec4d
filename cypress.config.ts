import { defineConfig } from 'cypress';

export default defineConfig({
  e2e: {
    baseUrl: 'http://127.0.0.1:3000',
    supportFile: false,
    defaultCommandTimeout: 10_000,
    viewportWidth: 1280,
    viewportHeight: 800,
  },
});
