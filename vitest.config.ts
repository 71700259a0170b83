import { defineConfig } from 'vitest/config';

const MINUTE_MS = 60_000;

/** On clocks, sockets and other processes, so even two cores can run three files at once. */
const MOSTLY_WAITING = { maxWorkers: 3, sequence: { groupOrder: 1 } };
/** The others would show nothing new on a second database. */
const DATABASE_TESTS = [
  'tests/system/{accounts,admin,api,boards,fixtures,keeping,moderation,personal-items,private-arcade}.test.ts',
  'tests/system/{party-lobby,party-runs,progress,published-levels,upkeep}.test.ts',
];
/** These run briefly in their own project, and as soaks or repeated kills in `long`. Each reads `IS_LONG`. */
const SCALED = [
  'tests/hosting/faults/{floods,kills,months,outages,proxies,several,soak}.test.ts',
  'tests/levels/campaign.test.ts',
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
    ...more,
  },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['{shared,server,client}/src/**/*.test.ts'], 2, { maxWorkers: '100%' }),
      project('system', process.env.TEST_POSTGRES ? DATABASE_TESTS : ['tests/system/**/*.test.ts'], 3, MOSTLY_WAITING),
      project('levels', ['tests/levels/**/*.test.ts'], 8, { maxWorkers: '100%' }),
      project('hosting', ['tests/hosting/**/*.test.ts'], 8, MOSTLY_WAITING),
      project('e2e', ['tests/e2e/**/*.test.ts'], 15),
      project('long', ['tests/long/**/*.test.ts', ...SCALED], 30, { env: { TEST_LENGTH: 'long' } }),
    ],
  },
});
