import { defineConfig } from 'vitest/config';

const MINUTE_MS = 60_000;

// The time limits only catch hangs: no test measures speed.
const project = (name: string, include: string[], minutes: number) => ({
  test: { name, include, testTimeout: minutes * MINUTE_MS, hookTimeout: minutes * MINUTE_MS },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', ['{shared,server,client}/src/**/*.test.ts'], 2),
      project('system', ['tests/system/**/*.test.ts'], 3),
      project('e2e', ['tests/e2e/**/*.test.ts'], 8),
      project('long', ['tests/long/**/*.test.ts'], 30),
    ],
  },
});
