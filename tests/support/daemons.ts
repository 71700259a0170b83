// Redis and the proxies, each started privately on loopback, and ended with its test.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { until } from './party.ts';
import { type Cluster, startPostgres } from './postgres.ts';
import { findProgram } from './programs.ts';
import { freePort } from './server-process.ts';

export const REDIS = findProgram('redis-server');

export interface Daemon {
  /** As in a crash. */
  stop(): Promise<void>;
  start(): Promise<void>;
  signal(signal: NodeJS.Signals): void;
}

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'tricade-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  const outcome = await once(socket, 'connect').catch(() => null);
  socket.destroy();
  return outcome !== null;
}

/** Settles once it listens on `port`. If it exits first, what it wrote is thrown. */
export async function startDaemon([program = '', ...args]: string[], port: number, env = {}): Promise<Daemon> {
  let child: ReturnType<typeof spawn>;
  let exited: Promise<unknown>;
  const daemon: Daemon = {
    async start() {
      let output = '';
      child = spawn(program, args, { env });
      exited = once(child, 'close');
      for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (output += text));
      await until(() => {
        if (child.exitCode !== null) throw new Error(`${program} exited: ${output}`);
        return isListening(port);
      });
    },
    async stop() {
      child.kill('SIGKILL');
      await exited;
    },
    signal: (signal) => void child.kill(signal),
  };
  onTestFinished(() => daemon.stop());
  await daemon.start();
  return daemon;
}

/** It keeps nothing on disk, so it comes back empty. */
export async function startRedis(...options: string[]): Promise<Daemon & { url: string }> {
  const port = await freePort();
  const command = [REDIS ?? '', '--bind', '127.0.0.1', '--port', `${port}`, '--save', '', ...options];
  return { ...(await startDaemon(command, port)), url: `redis://127.0.0.1:${port}` };
}

export async function startPostgresForTest(): Promise<Cluster> {
  const cluster = await startPostgres();
  onTestFinished(() => cluster.remove());
  return cluster;
}
