/** From the core outwards. A folder may import from the rows above it, and never from below. */
const layers = [
  ['games', 'database'],
  ['event-store'],
  ['http'],
  ['access'],
  ['clubs'],
  ['seasons'],
  ['nights', 'matches'],
  ['standings'],
  ['prizes'],
  ['spreadsheets', 'pages', 'client', 'upkeep'],
  ['cli'],
];

const inwardsOnly = layers.flatMap((layer, depth) =>
  layer.map((folder) => ({
    name: `${folder}-imports-inwards`,
    severity: 'error',
    from: { path: `^src/${folder}/` },
    to: {
      path: '^src/[^/]+/',
      pathNot: `^src/(${[folder, ...layers.slice(0, depth).flat(), ...(folder === 'pages' ? ['client'] : [])].join('|')})/`,
    },
  })),
);

module.exports = {
  forbidden: [
    ...inwardsOnly,
    { name: 'no-circles', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'every-folder-has-a-layer',
      severity: 'error',
      from: {},
      to: { path: '^src/[^/]+/', pathNot: `^src/(${layers.flat().join('|')})/` },
    },
    {
      name: 'rules-are-pure',
      severity: 'error',
      from: { path: '^src/games/' },
      to: { pathNot: '^(src/games/|node_modules/immutable/)' },
    },
    {
      name: 'the-client-knows-only-the-api',
      severity: 'error',
      from: { path: '^src/client/' },
      to: { pathNot: '^(src/client/|node_modules/eventsource-parser/|eventsource-parser$)' },
    },
    {
      name: 'pages-know-only-the-client',
      severity: 'error',
      from: { path: '^src/pages/(browser|worker)/' },
      to: { path: '^src/', pathNot: '^src/(pages/browser/|client/index\\.ts$)' },
    },
    {
      name: 'games-stand-apart',
      severity: 'error',
      from: { path: '^src/games/([^/]+)/' },
      to: { path: '^src/games/[^/]+/', pathNot: '^src/games/$1/' },
    },
    {
      name: 'the-event-store-knows-no-game',
      severity: 'error',
      from: { path: '^src/event-store/' },
      to: { path: '^src/games/[^/]+/' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^src/platform/database/generated/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
