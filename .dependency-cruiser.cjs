/** From the core outwards. A part may import from the rows above it, and never from below. */
const layers = [
  ['platform/'],
  // What shared code may know of the games.
  ['games/([^/]+\\.ts|[^/]+/(rules/|definition))'],
  ['clubs/(locks|club-events)'],
  ['access/'],
  ['feeds/', 'openapi/'],
  ['conventions/'],
  ['clubs/'],
  ['players/'],
  ['joining/', 'seasons/'],
  ['nights/'],
  ['schedules/', 'attendance/'],
  ['standings/'],
  ['money/', 'history/'],
  ['notifications/', 'games/[^/]+/(api|projections|spreadsheets)/'],
  ['sign-in/', 'operations/', 'pages/', 'client/'],
  ['cli/', 'web/'],
];

const anyOf = (parts) => `^src/(${parts.join('|')})`;
const GAME = '^src/games/([^/]+)/';
// A definition lists its events, which are made of its API's models. Those must import no feature.
const GAME_EVENTS = 'games/[^/]+/api/events\\.dto';

const inwardsOnly = layers.flatMap((layer, depth) =>
  layer.map((part) => ({
    name: `${part} imports inwards`,
    severity: 'error',
    from: { path: anyOf([part]) },
    to: {
      path: '^src/[^/]+/',
      pathNot: anyOf([
        part,
        ...layers.slice(0, depth).flat(),
        ...(part.startsWith('games/') ? [GAME_EVENTS] : []),
      ]),
    },
  })),
);

module.exports = {
  forbidden: [
    ...inwardsOnly,
    {
      name: 'no-circles',
      severity: 'error',
      from: {},
      to: { circular: true },
    },
    {
      name: 'every-folder-has-a-layer',
      severity: 'error',
      from: {},
      to: { path: '^src/[^/]+/', pathNot: anyOf(layers.flat()) },
    },
    {
      name: 'rules-are-pure',
      severity: 'error',
      from: { path: '^src/games/(shared-rules|figures\\.ts|words|[^/]+/rules/)' },
      to: {
        pathNot: [
          '^src/games/(shared-rules|figures\\.ts|words|[^/]+/rules/)',
          '^src/platform/(decider|idempotency/idempotency-key)\\.ts$',
          'node_modules/immutable/',
        ],
      },
    },
    {
      name: 'only-the-list-and-the-app-name-a-game',
      severity: 'error',
      from: {
        path: '^src/',
        pathNot: [GAME, '^src/(games/list|app\\.module)\\.ts$', '^src/(cli/demo|web/games)/'],
      },
      to: { path: GAME },
    },
    {
      name: 'only-the-list-names-a-game-of-the-pages',
      severity: 'error',
      from: { path: '^src/', pathNot: '^src/web/games/([^/]+/|list\\.ts$)' },
      to: { path: '^src/web/games/[^/]+/' },
    },
    {
      name: 'games-stand-apart',
      severity: 'error',
      from: { path: '^src/(web/games|games)/([^/]+)/' },
      to: { path: '^src/(web/games|games)/[^/]+/', pathNot: '^src/(web/games|games)/$2/' },
    },
    {
      name: 'the-client-knows-only-the-api',
      severity: 'error',
      from: { path: '^src/client/' },
      to: { pathNot: '^src/client/|node_modules/eventsource-parser/|^eventsource-parser$' },
    },
    {
      name: 'pages-know-only-the-client-and-the-presets',
      severity: 'error',
      from: { path: '^src/web/' },
      to: {
        path: '^src/',
        pathNot:
          '^src/(web/|client/index\\.ts$|games/(figures|words|[^/]+/rules/(rules|figures|rotation))\\.ts$)',
      },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^src/platform/database/generated/' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
  },
};
