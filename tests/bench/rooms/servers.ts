import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { freshSettings } from '../../support/arcade.ts';
import { until } from '../../support/party.ts';
import { freePort, METRICS_TOKEN } from '../../support/server-process.ts';

const HERE = 'tests/bench/rooms';
/** Every server runs as plain JavaScript, with no loader. */
const PROGRAMS = { ours: 'dist/server/main.js', peer: 'node_modules/.cache/baseline-server.mjs' } as const;

/** The peer has two forms. The careful one has small fields in its state, and is sent only changes of keys. */
export const SIDES = ['ours', 'textbook', 'careful'] as const;
export type Side = (typeof SIDES)[number];

export interface ProbedServer {
  child: ChildProcess;
  port: number;
  url: string;
  stop(): Promise<void>;
}

/** One side's server, in a process of its own that answers the probe's questions. */
export async function startServer(side: Side): Promise<ProbedServer> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  const ours = side === 'ours' && (await freshSettings({ TRUST_PROXY: 'loopback', METRICS_TOKEN }));
  if (!ours) buildSync({ entryPoints: [`${HERE}/baseline-server.ts`], outfile: PROGRAMS.peer, format: 'esm' });
  const child = fork(ours ? PROGRAMS.ours : PROGRAMS.peer, ours ? [] : [side], {
    // SERVER_FLAGS=--cpu-prof profiles the server.
    execArgv: ['--expose-gc', '--import', `./${HERE}/probe.mjs`, ...(process.env.SERVER_FLAGS?.split(' ') ?? [])],
    env: { ...process.env, ...ours, PORT: String(port) },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const exited = once(child, 'exit');
  await until(() => fetch(url).catch(() => false));
  async function stop(): Promise<void> {
    if (child.connected) child.disconnect();
    await exited;
    if (ours) rmSync(ours.DATA_DIR, { recursive: true });
  }
  return { child, port, url, stop };
}
