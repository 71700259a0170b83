import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findProgram } from '../support/programs.ts';

const WORKFLOW = '.github/workflows/ci.yml';
const ACTIONLINT = findProgram('actionlint');

// Where shellcheck is installed too, actionlint has it check each `run` step.
test.skipIf(!ACTIONLINT)('the GitHub workflow passes its linter (needs actionlint)', () => {
  const { status, stdout } = spawnSync(ACTIONLINT ?? '', [WORKFLOW], { encoding: 'utf8' });
  expect([stdout, status]).toEqual(['', 0]);
});

test('the GitHub workflow runs only npm scripts that exist', () => {
  const named = [...readFileSync(WORKFLOW, 'utf8').matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name);
  expect(named).toContain('test:smoke');
  expect(Object.keys(JSON.parse(readFileSync('package.json', 'utf8')).scripts)).toEqual(expect.arrayContaining(named));
});
