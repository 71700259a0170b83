import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { isServerSource } from '../../scripts/server-source.mjs';
import { scratchFolder } from '../support/daemons.ts';
import { createParty, TestPlayer, until } from '../support/party.ts';
import { findProgram } from '../support/programs.ts';
import { ServerProcess, signInGuest, TRICADE } from '../support/server-process.ts';

const SCRIPT = process.platform === 'linux' && findProgram('script');

let server: ServerProcess;
beforeAll(async () => {
  server = await ServerProcess.create();
});
afterAll(() => server.remove());

/** Only a clean stop tells players that the arcade is restarting. Answers with a check that it did. */
async function seatPlayer(): Promise<() => boolean> {
  await until(() => fetch(`${server.url}livez`).catch(() => null));
  const guest = await signInGuest(server, 'Ann');
  const player = await TestPlayer.join(guest, await createParty(guest), { url: server.url, isPatient: true });
  onTestFinished(() => player.close());
  return () => player.knows.status.kind === 'restarting';
}

test('Ctrl+C gets the clean stop, however often it is passed on', async () => {
  await server.start();
  const wasTold = await seatPlayer();
  const repeats = setInterval(() => server.signal('SIGINT'), 2);
  onTestFinished(() => clearInterval(repeats));
  await until(() => server.logged('info').some(({ msg }) => msg === 'Stopping'));
  expect(await server.stop()).toBe(0);
  await until(wasTold);
});

test.skipIf(!SCRIPT)('closing the terminal gets the clean stop (needs script, of util-linux)', async () => {
  const exitFile = join(scratchFolder(), 'exit');
  // The shell passes the hang-up on, as an interactive one does, and outlives it to note how the server ended.
  const line = `trap 'kill -HUP $!' HUP; ${TRICADE.join(' ')} & wait $!; wait $!; echo $? > ${exitFile}`;
  const terminal = spawn(SCRIPT || '', ['-qc', line, '/dev/null'], { env: server.env });
  onTestFinished(() => void terminal.kill('SIGKILL'));
  const wasTold = await seatPlayer();
  terminal.kill('SIGKILL');
  expect(await until(() => existsSync(exitFile) && readFileSync(exitFile, 'utf8'))).toBe('0\n');
  await until(wasTold);
});

test('`npm run dev` can stop the server cleanly with no signal, as it must on Windows', async () => {
  const child = spawn(process.execPath, TRICADE.slice(1), {
    env: server.env,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  const wasTold = await seatPlayer();
  child.disconnect();
  expect(await once(child, 'exit')).toEqual([0, null]);
  await until(wasTold);
});

test.each([
  ['C:\\code\\tricade\\server\\src\\api\\app.ts', true],
  ['/code/tricade/shared/src/engine/match.ts', true],
  ['C:\\code\\tricade\\server\\src\\generated\\client.ts', false],
  ['C:\\code\\tricade\\client\\src\\App.tsx', false],
])('`npm run dev` restarts the server for %s: %s', (path, restarts) => {
  expect(isServerSource(path)).toBe(restarts);
});
