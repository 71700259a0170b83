import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import type { Player } from '#shared/protocol/api.ts';
import { freshSettings, type Guest, Visitor } from './arcade.ts';

export const TRICADE = [process.execPath, resolve('dist/server/main.js')];
export const METRICS_TOKEN = 'only-for-these-tests';

export async function readMetrics(url: string, token = METRICS_TOKEN): Promise<(name: string) => number> {
  const headers = { authorization: `Bearer ${token}` };
  const lines = (await (await fetch(new URL('metrics', url), { headers })).text()).split('\n');
  return (name) => Number(lines.find((line) => line.startsWith(`${name} `))?.slice(name.length));
}

export type Environment = Record<string, string>;
export type Rows = Record<string, Record<string, unknown>[]>;

export interface Launch {
  /** What stands for `tricade`. */
  command?: string[];
  cwd?: string;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** `arcade` is a server or a proxy in front of one. */
export async function signInGuest(arcade: { url: string }, name: string): Promise<Guest> {
  const visitor = new Visitor(arcade);
  return Object.assign(visitor, { player: await visitor.call<Player>('POST', 'api/guests', { name }) });
}

/** The same browser, with its requests sent to another address, such as one of several processes. */
export function through(arcade: { url: string }, { cookie, player }: Guest): Guest {
  return Object.assign(new Visitor(arcade), { cookie, player });
}

/** The built server in a process of its own, which a test can kill and start again on the same port. */
export class ServerProcess {
  readonly env: Environment;
  /** All that it has written, through every restart. */
  stderr = '';
  private readonly launch: Launch;
  private child: ChildProcess | undefined;
  private exited: Promise<unknown[]> = Promise.resolve([]);

  constructor(env: Environment, launch: Launch = {}) {
    this.env = env;
    this.launch = launch;
  }

  /** An empty arcade that has not been started. */
  static async create(overrides: Environment = {}, launch?: Launch): Promise<ServerProcess> {
    const defaults = { PORT: String(await freePort()), LOG_LEVEL: 'info', METRICS_TOKEN };
    return new ServerProcess(await freshSettings({ ...defaults, ...overrides }), launch);
  }

  /** It is killed, and its data removed, when the test ends. */
  static async startForTest(overrides: Environment = {}, launch?: Launch): Promise<ServerProcess> {
    const server = await ServerProcess.create(overrides, launch);
    onTestFinished(() => server.remove());
    return server.start();
  }

  get port(): number {
    return Number(this.env.PORT);
  }

  /** Ends in a slash. */
  get url(): string {
    const path = this.env.PUBLIC_URL ? new URL(this.env.PUBLIC_URL).pathname.replace(/\/$/, '') : '';
    return `http://127.0.0.1:${this.port}${path}/`;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  get isRunning(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  /** Its log lines of this level. */
  logged(level: 'info' | 'warn' | 'error'): { msg: string }[] {
    const wholeLines = this.stderr.split('\n').slice(0, -1);
    return wholeLines.filter((line) => line.startsWith(`{"level":"${level}"`)).map((line) => JSON.parse(line));
  }

  /** Settles once it is open. If it exits first, what it wrote is thrown. */
  async start(): Promise<this> {
    const [program = '', ...args] = this.launch.command ?? TRICADE;
    const child = spawn(program, args, { ...this.options, stdio: ['ignore', 'ignore', 'pipe'] });
    const from = this.stderr.length;
    this.child = child;
    this.exited = once(child, 'close');
    await new Promise<void>((open, fail) => {
      child.stderr.setEncoding('utf8').on('data', (text: string) => {
        this.stderr += text;
        if (this.stderr.includes('To make an admin', from)) open();
      });
      this.exited.then(() => fail(new Error(this.stderr.slice(from).trim())), fail);
    });
    return this;
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  /** Answers with the exit code. */
  async stop(signal: 'SIGTERM' | 'SIGKILL' = 'SIGTERM'): Promise<unknown> {
    this.signal(signal);
    return (await this.exited)[0];
  }

  async remove(): Promise<void> {
    await this.stop('SIGKILL');
    if (this.env.DATA_DIR) rmSync(this.env.DATA_DIR, { recursive: true, force: true });
  }

  /** Runs a command of `tricade` beside it, and answers with the standard output. */
  async run(words: string[], input?: Uint8Array): Promise<Buffer> {
    const [program = '', ...args] = [...(this.launch.command ?? TRICADE), ...words];
    const running = promisify(execFile)(program, args, { ...this.options, encoding: 'buffer', maxBuffer: 2 ** 30 });
    running.child.stdin?.end(input);
    return (await running).stdout;
  }

  /** Every row of the database, by table, as `tricade backup` gives them. */
  async readRows(): Promise<Rows> {
    const lines = gunzipSync(await this.run(['backup', '-'])).toString();
    const tables: Rows = {};
    for (const line of lines.trimEnd().split('\n')) {
      const { table, rows } = JSON.parse(line);
      if (table) tables[table] = [...(tables[table] ?? []), ...rows];
    }
    return tables;
  }

  /** Each figure by its name, with its labels if it has any. */
  metrics(): Promise<(name: string) => number> {
    return readMetrics(this.url, this.env.METRICS_TOKEN);
  }

  private get options() {
    return { cwd: this.launch.cwd, env: { PATH: process.env.PATH, ...this.env } };
  }
}
