import { PHASE_PRODUCTION_SERVER } from 'next/constants.js';

/** @type {import('next').NextConfig} */
const config = {
  // Left on, this and `agentUpgrade` call out and write files into the project.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Without a connection, a link or a refresh waits for it to return instead of loading the browser's error page.
    useOffline: true,
    // Fewer, larger scripts compress better, which takes 4 kB off a first visit.
    turbopackChunking: { minChunkSize: 50_000 },
  },
  poweredByHeader: false,
  devIndicators: false,
  // The address that `npm run dev` prints. By itself, Next reloads only pages opened as localhost.
  allowedDevOrigins: ['127.0.0.1'],
  // `npm run typecheck` does this, so that a first start need not wait for it.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};

/** next-intl's plugin only matters to the build, so a running server is spared its memory. */
export default async function configFor(phase) {
  if (phase === PHASE_PRODUCTION_SERVER) return config;
  const { default: createPlugin } = await import('next-intl/plugin');
  return createPlugin({
    requestConfig: './src/ui/shared/words/request.ts',
    // Messages are parsed in the build, so browsers need no parser.
    experimental: { messages: { path: './messages', format: 'json', locales: 'infer', precompile: true } },
  })(config);
}
