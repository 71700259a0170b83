import { defineConfig } from 'vitest/config';

const MINUTE_MS = 60_000;

/** On clocks, sockets and other processes, so even two cores can run three files at once. */
const MOSTLY_WAITING = { maxWorkers: 3, sequence: { groupOrder: 1 } };
/** The others would show nothing new on a second database. */
const DATABASE_TESTS = 'tests/system/{accounts,admin,api,boards,keeping,published-levels}.test.ts';
/** CI has 20 minutes on two cores, with browsers that draw in software, so these run with the long tests. */
const SLOW = [
  'tests/system/imported-maps.test.ts',
  'tests/hosting/faults/{months,package,recovery}.test.ts',
  'tests/e2e/{editor-tools,every-mode,five-friends,hosting,leaderboards,long-evening,mango,minefield,ranked-run,sound,worminator-campaign,worminator-practice}.test.ts',
];
/** These run in both forms. */
const SCALED = ['tests/hosting/docker.test.ts', 'tests/hosting/faults/*.test.ts', 'tests/system/party-chaos.test.ts'];

// The time limits only catch hangs: no test measures speed.
const project = (name: string, include: string[], minutes: number, more = {}) => ({
  test: { name, include, exclude: SLOW, testTimeout: minutes * MINUTE_MS, hookTimeout: minutes * MINUTE_MS, ...more },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['{shared,server,client}/src/**/*.test.ts'], 2, { maxWorkers: '100%' }),
      project('system', [process.env.TEST_POSTGRES ? DATABASE_TESTS : 'tests/system/**/*.test.ts'], 3, MOSTLY_WAITING),
      project('hosting', ['tests/hosting/**/*.test.ts'], 8, MOSTLY_WAITING),
      project('e2e', ['tests/e2e/**/*.test.ts'], 8),
      project('long', ['tests/long/**/*.test.ts', ...SLOW, ...SCALED], 30, {
        exclude: [],
        env: { TEST_LENGTH: 'long' },
      }),
    ],
  },
});
