import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../support/daemons.ts';
import { copyCheckout, shell } from '../../support/fresh-clone.ts';
import { until } from '../../support/party.ts';
import { expectWholeArcade } from '../../support/served.ts';
import { freePort } from '../../support/server-process.ts';

async function installAndServe(folder: string, source: string): Promise<void> {
  const home = join(folder, 'home');
  const port = await freePort();
  mkdirSync(home);
  writeFileSync(join(home, 'package.json'), '{}');
  // As Notepad saves it.
  writeFileSync(join(home, '.env'), `\uFEFFPORT=${port}\r\nHOST=127.0.0.1\r\n`);
  await shell(`npm install ${source}`, home);
  const listInstalled = () => shell('find node_modules | sort | cksum', home);
  const installed = await listInstalled();

  // npx passes no signal on, so it gets a process group, and the group is ended.
  const npx = spawn('npx', ['--no', 'tricade'], { cwd: home, detached: true, env: { PATH: process.env.PATH } });
  const closed = once(npx, 'close');
  onTestFinished(async () => {
    process.kill(-(npx.pid as number), 'SIGKILL');
    await closed;
  });
  let stderr = '';
  npx.stderr.on('data', (text) => (stderr += text));
  await until(() => stderr.includes('Tricade is open.') || npx.exitCode !== null);
  expect(stderr).toContain(`http://localhost:${port}/`);

  await expectWholeArcade({ url: `http://127.0.0.1:${port}/` });
  expect(existsSync(join(home, 'data/database'))).toBe(true);
  expect(await listInstalled()).toBe(installed);
}

test('installed from `npm pack`, `npx tricade` serves the arcade and keeps its data beside node_modules', async () => {
  const folder = scratchFolder();
  // This packs the build that is here. The next test shows that a fresh clone builds itself.
  const packed = await shell(`npm pack -s --ignore-scripts --pack-destination ${folder}`, '.');
  await installAndServe(folder, join(folder, packed.trim()));
});

test('so it does from a git URL', async () => {
  const folder = scratchFolder();
  const repository = copyCheckout(join(folder, 'repository'));
  await shell(
    'git init -q && git add . && git -c user.name=test -c user.email=test@localhost commit -qm test',
    repository,
  );
  await installAndServe(folder, `git+file://${repository}`);
});
