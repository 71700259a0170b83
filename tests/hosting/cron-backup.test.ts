import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/daemons.ts';

test('the documented cron line keeps its backup private, whole, and out of the checkout', () => {
  const [checkout, home, programs] = [scratchFolder(), scratchFolder(), scratchFolder()];
  const line = /^# From cron.*\n(.+)/m.exec(readFileSync('docs/hosting/database.md', 'utf8'))?.[1] ?? '';
  /** `answer` is a shell script that stands for Docker. */
  function runFromCron(answer: string): number | null {
    writeFileSync(join(programs, 'docker'), `#!/bin/sh\n${answer}`, { mode: 0o755 });
    const env = { HOME: home, PATH: `${programs}:/usr/bin:/bin` };
    return spawnSync('sh', ['-c', `umask 022; ${line.replace('/srv/tricade', checkout)}`], { env }).status;
  }

  expect([runFromCron('printf whole'), runFromCron('printf half; exit 1')]).toEqual([0, 1]);
  expect(readdirSync(checkout)).toEqual([]);
  expect(readFileSync(join(home, 'tricade.backup'), 'utf8')).toBe('whole');
  for (const name of readdirSync(home)) expect(statSync(join(home, name)).mode & 0o777).toBe(0o600);
});
