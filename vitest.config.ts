import { defineConfig } from 'vitest/config';

const MINUTE_MS = 60_000;

/** On clocks, sockets and other processes, so even two cores can run three files at once. */
const MOSTLY_WAITING = { maxWorkers: 3, sequence: { groupOrder: 1 } };
/** Vite's runner makes each use of an import a getter's call, and bots then take nearly twice as long over a match. */
const RUN_BY_NODE = { execArgv: ['--import', 'tsx'], experimental: { viteModuleRunner: false, nodeLoader: false } };
/** Bots play whole matches in these, so they run with the levels and `npm test` stays quick. */
const BOT_TESTS = 'shared/src/games/*/bot/bot.test.ts';
/** The others would show nothing new on a second database. */
const DATABASE_TESTS = [
  'tests/system/{accounts,admin,api,boards,fixtures,keeping,moderation,personal-items,private-arcade}.test.ts',
  'tests/system/{party-lobby,party-runs,progress,published-levels,upkeep}.test.ts',
];
/** These run briefly in their own project, and as soaks or repeated kills in `long`. Each reads `IS_LONG`. */
const SCALED = [
  'tests/e2e/club.test.ts',
  'tests/hosting/faults/{bad-wifi,floods,kills,months,outages,proxies,several,soak}.test.ts',
  'tests/levels/{campaign,mango-fairness}.test.ts',
  'tests/system/party-chaos.test.ts',
];

// The time limits only catch hangs: no test measures speed.
const project = (name: string, include: string[], minutes: number, more = {}) => ({
  test: {
    name,
    include,
    testTimeout: minutes * MINUTE_MS,
    hookTimeout: minutes * MINUTE_MS,
    expect: { poll: { timeout: MINUTE_MS } },
    // The server sets this flag too. Without it, each file would spend seconds optimising PostgreSQL's WebAssembly.
    execArgv: ['--liftoff-only'],
    ...more,
  },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['{shared,server,client}/src/**/*.test.ts'], 2, { exclude: [BOT_TESTS], maxWorkers: '100%' }),
      project('system', process.env.TEST_POSTGRES ? DATABASE_TESTS : ['tests/system/**/*.test.ts'], 3, MOSTLY_WAITING),
      project('levels', ['tests/levels/**/*.test.ts', BOT_TESTS], 15, { maxWorkers: '100%', ...RUN_BY_NODE }),
      project('hosting', ['tests/hosting/**/*.test.ts'], 8, MOSTLY_WAITING),
      project('e2e', ['tests/e2e/**/*.test.ts'], 15, { maxWorkers: 2 }),
      project('long', SCALED, 30, { env: { TEST_LENGTH: 'long' } }),
    ],
  },
});
