import { defineConfig } from 'vitest/config';

const MINUTE_MS = 60_000;

// The time limits only catch hangs: no test measures speed.
const project = (name: string, include: string[], minutes: number, env = {}) => ({
  test: { name, include, env, testTimeout: minutes * MINUTE_MS, hookTimeout: minutes * MINUTE_MS },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['{shared,server,client}/src/**/*.test.ts'], 2),
      project('system', ['tests/system/**/*.test.ts'], 3),
      project('hosting', ['tests/hosting/**/*.test.ts'], 8),
      project('e2e', ['tests/e2e/**/*.test.ts'], 8),
      project('long', ['tests/{long,hosting/faults}/**/*.test.ts'], 30, { TEST_LENGTH: 'long' }),
    ],
  },
});
