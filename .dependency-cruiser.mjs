const GAME_FOLDER = '^(shared|client)/src/games/[^/]+/';
const TEST_CODE = '\\.test\\.ts$|/testing/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/**
 * The layers of client/src, lowest first. A part may import itself and the layers below its own, but not a part beside
 * it. Each name is a folder, or a file without its extension. `games` is the contract, the registry and what menus show
 * of any game. Each game's own folder is near the top, since the registry finds it by name and loads it on demand.
 */
const CLIENT_LAYERS = [
  ['net', 'no-eval', 'palette', 'reload-once'],
  ['api'],
  ['remember', 'personal'],
  ['settings'],
  ['ui'],
  ['audio', 'input', 'invites', 'render'],
  ['games'],
  ['play', 'boards', 'account'],
  ['challenges', 'club', 'shelf'],
  ['replay', 'levels'],
  ['party', 'admin', 'home'],
  ['editor'],
  ['games/*'],
  ['pages'],
  ['App', 'page-wide'],
  ['main'],
];

function clientPath(part) {
  if (part === 'games') return '^client/src/games/[^/]+$';
  return part === 'games/*' ? '^client/src/games/[^/]+/' : `^client/src/${part}[/.]`;
}

const clientLayerRules = CLIENT_LAYERS.flatMap((parts, layer) =>
  parts.map((part) =>
    forbid(
      'client-imports-point-down',
      { path: clientPath(part) },
      { path: '^client/src/', pathNot: [part, ...CLIENT_LAYERS.slice(0, layer).flat()].map(clientPath) },
    ),
  ),
);

/** The parts of server/src/party, lowest first. Each may import those before it. */
const PARTY_LAYERS = ['play', 'lobby', 'transport', 'cluster'];

const partyLayerRules = PARTY_LAYERS.map((part, layer) =>
  forbid(
    'party-imports-point-down',
    { path: `^server/src/party/${part}/` },
    { path: '^server/src/party/', pathNot: `^server/src/party/(${PARTY_LAYERS.slice(0, layer + 1).join('|')})/` },
  ),
);

/** Imports point one way. tests/system/import-rules.test.ts proves that each of these rules bites. */
export default {
  forbidden: [
    forbid('shared-stands-alone', { path: '^shared/' }, { path: '^(client|server|tests)/' }),
    forbid('shared-runs-anywhere', { path: '^shared/' }, { dependencyTypes: ['core'] }),
    forbid('client-needs-no-server', { path: '^client/' }, { path: '^(server|tests)/' }),
    forbid('server-needs-no-client', { path: '^server/' }, { path: '^(client|tests)/' }),
    forbid(
      'no-game-imports-another',
      { path: '^(?:shared|client)/src/games/([^/]+)/' },
      { path: GAME_FOLDER, pathNot: '/src/games/$1/' },
    ),
    forbid(
      'only-registries-name-games',
      // A game may bring a command of its own, in a file that bears its name.
      {
        pathNot: [
          GAME_FOLDER,
          '/src/games/(trophy-|example-)?registry\\.ts$',
          '^server/src/cli/(minefield|worminator)\\.ts$',
        ],
      },
      { path: GAME_FOLDER },
    ),
    ...clientLayerRules,
    forbid('client-code-has-a-layer', { path: '^client/src/', pathNot: CLIENT_LAYERS.flat().map(clientPath) }, {}),
    forbid(
      'net-needs-no-browser',
      { path: '^client/src/net/' },
      { path: '(^|/)(react|react-dom|three|wouter|swr)(/|$)' },
    ),
    ...partyLayerRules,
    forbid(
      'only-transport-and-cluster-know-colyseus',
      { path: '^server/', pathNot: '^server/src/party/(transport|cluster)/' },
      { path: '(^|/)@colyseus/' },
    ),
    forbid(
      'the-lobby-knows-play-by-its-contract',
      { path: '^server/src/party/lobby/' },
      { path: '^server/src/party/play/', pathNot: '/(contract|round|dealing)\\.ts$' },
    ),
    forbid('store-needs-no-party', { path: '^server/src/store/' }, { path: '^server/src/(party|api)/' }),
    forbid('only-the-store-queries', { pathNot: '^server/src/(store|generated)/' }, { path: '^server/src/generated/' }),
    forbid(
      'no-cycles-at-run-time',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
  ],
  options: {
    exclude: TEST_CODE,
    doNotFollow: 'node_modules|/generated/',
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
