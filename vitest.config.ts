import { defineConfig } from 'vitest/config';

const MINUTE_MS = 60_000;

// The time limits only catch hangs: no test measures speed.
const project = (name: string, include: string[], minutes: number, more = {}) => ({
  test: { name, include, testTimeout: minutes * MINUTE_MS, hookTimeout: minutes * MINUTE_MS, ...more },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['{shared,server,client}/src/**/*.test.ts'], 2),
      project('system', ['tests/system/**/*.test.ts'], 3),
      // These mostly wait on other processes, so even two cores can run three at once.
      project('hosting', ['tests/hosting/**/*.test.ts'], 8, { maxWorkers: 3, sequence: { groupOrder: 1 } }),
      project('e2e', ['tests/e2e/**/*.test.ts'], 8),
      project('long', ['tests/{long,hosting/faults}/**/*.test.ts'], 30, { env: { TEST_LENGTH: 'long' } }),
    ],
  },
});
