const GAME_FOLDER = '^(shared|client)/src/games/[^/]+/';
const TEST_CODE = '\\.test\\.ts$|/testing/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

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
      { pathNot: [GAME_FOLDER, '/src/games/registry\\.ts$', '^server/src/cli/minefield\\.ts$'] },
      { path: GAME_FOLDER },
    ),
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
