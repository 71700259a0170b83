import { defineConfig } from 'vitest/config';

const MINUTE_MS = 60_000;

/** On clocks, sockets and other processes, so even two cores can run three files at once. */
const MOSTLY_WAITING = { maxWorkers: 3, sequence: { groupOrder: 1 } };
/** These would show nothing new on a second database. */
const LITTLE_DATABASE = ['**/{engines,import-rules,prediction,party-guards,party-chaos,minefield-records}.test.ts'];

// The time limits only catch hangs: no test measures speed.
const project = (name: string, include: string[], minutes: number, more = {}) => ({
  test: { name, include, testTimeout: minutes * MINUTE_MS, hookTimeout: minutes * MINUTE_MS, ...more },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['{shared,server,client}/src/**/*.test.ts'], 2, { maxWorkers: '100%' }),
      project('system', ['tests/system/**/*.test.ts'], 3, {
        ...MOSTLY_WAITING,
        exclude: process.env.TEST_POSTGRES ? LITTLE_DATABASE : [],
      }),
      project('hosting', ['tests/hosting/**/*.test.ts'], 8, MOSTLY_WAITING),
      project('e2e', ['tests/e2e/**/*.test.ts'], 8),
      project('long', ['tests/{long,hosting/faults}/**/*.test.ts'], 30, { env: { TEST_LENGTH: 'long' } }),
    ],
  },
});
