// Each layer may import itself, `lib`, and the layers listed for it.
const LAYERS = {
  server: ['graphql', 'services', 'db'],
  graphql: ['services'],
  services: ['db', 'entities'],
  db: ['entities'],
  entities: [],
  app: ['ui'],
  ui: [],
  lib: [],
};

// Each subject of `services` may import only those before it.
const SERVICES = [
  'users',
  'games',
  'mail',
  'results',
  'rankings',
  'tournaments',
  'clubs',
  'bots',
  'operator',
];

module.exports = {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, below]) => ({
      name: `${layer}-imports-only-downwards`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, 'lib', ...below].join('|')})/` },
    })),
    ...SERVICES.slice(0, -1).map((subject, place) => ({
      name: `${subject}-imports-no-later-service`,
      severity: 'error',
      from: { path: `^src/services/${subject}/` },
      to: { path: `^src/services/(${SERVICES.slice(place + 1).join('|')})/` },
    })),
    {
      name: 'browser-code-needs-no-node',
      severity: 'error',
      from: { path: '^src/(lib|ui|app)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'features-import-only-shared-parts',
      severity: 'error',
      from: { path: '^src/ui/features/([^/]+)/' },
      to: { path: '^src/ui/features/', pathNot: '^src/ui/features/$1/' },
    },
    {
      name: 'shared-parts-know-no-feature',
      severity: 'error',
      from: { path: '^src/ui/shared/' },
      to: { path: '^src/ui/features/' },
    },
    {
      name: 'the-api-knows-only-the-kit',
      severity: 'error',
      from: { path: '^src/ui/shared/api/' },
      to: { path: '^src/ui/', pathNot: '^src/ui/shared/(api|kit)/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: {
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$' },
  },
};
