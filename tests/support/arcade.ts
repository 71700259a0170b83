import { randomUUID } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Arcade, startArcade } from '#server/arcade.ts';
import { readConfig } from '#server/config.ts';
import { type Database, openDatabase } from '#server/store/database/database.ts';
import { openEmbedded } from '#server/store/database/embedded.ts';
import type { Game } from '#shared/engine/game.ts';
import type { Player } from '#shared/protocol/api.ts';
import { createDatabase } from './postgres.ts';

const CACHE = 'node_modules/.cache';
const BLANK_DATABASE = join(CACHE, 'blank-database');

export type Settings = Record<string, string> & { DATA_DIR: string };

/** Making an embedded database takes seconds, and copying one does not. */
async function copyBlankDatabase(to: string): Promise<void> {
  if (!existsSync(BLANK_DATABASE)) {
    mkdirSync(CACHE, { recursive: true });
    const draft = mkdtempSync(`${BLANK_DATABASE}-`);
    await (await openEmbedded(draft)).close();
    if (existsSync(BLANK_DATABASE)) rmSync(draft, { recursive: true });
    else renameSync(draft, BLANK_DATABASE);
  }
  cpSync(BLANK_DATABASE, to, { recursive: true });
}

/** An empty arcade on a free port: on PostgreSQL under `npm run test:postgres`, and otherwise embedded. */
export async function freshSettings(overrides: Record<string, string> = {}): Promise<Settings> {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'tricade-test-'));
  const cluster = process.env.TEST_POSTGRES;
  const DATABASE_URL = overrides.DATABASE_URL ?? (cluster ? await createDatabase(cluster) : '');
  if (!DATABASE_URL) await copyBlankDatabase(join(DATA_DIR, 'database'));
  return { PORT: '0', HOST: '127.0.0.1', LOG_LEVEL: 'error', DATA_DIR, DATABASE_URL, ...overrides };
}

/** Calls the API as one browser would, keeping its cookie. Paths have no leading slash: `api/me`. */
export class Visitor {
  cookie = '';
  private readonly arcade: { url: string };

  constructor(arcade: { url: string }) {
    this.arcade = arcade;
  }

  async fetch(method: string, path: string, body?: unknown, headers: Record<string, string> = {}): Promise<Response> {
    const response = await fetch(new URL(path, this.arcade.url), {
      method,
      headers: { cookie: this.cookie, ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    this.cookie = response.headers.getSetCookie()[0]?.split(';')[0] ?? this.cookie;
    return response;
  }

  /** A refusal is thrown, as its status and message. */
  async call<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
    const response = await this.fetch(method, path, body);
    const answer = response.status === 204 ? undefined : await response.json();
    if (!response.ok) throw new Error(`${response.status} ${(answer as { message: string }).message}`);
    return answer as Answer;
  }

  get<Answer>(path: string): Promise<Answer> {
    return this.call('GET', path);
  }
}

export type Guest = Visitor & { player: Player };

/** A real server inside the test's own process. Start one for a file, not for each test. */
export class TestArcade {
  readonly settings: Settings;
  private readonly games: readonly Game[] | undefined;
  private running: Arcade;

  private constructor(settings: Settings, games: readonly Game[] | undefined, running: Arcade) {
    this.settings = settings;
    this.games = games;
    this.running = running;
  }

  static async start(overrides: Record<string, string> = {}, games?: readonly Game[]): Promise<TestArcade> {
    const settings = await freshSettings(overrides);
    return new TestArcade(settings, games, await startArcade(readConfig(settings), games));
  }

  get port(): number {
    return this.running.port;
  }

  /** Ends in a slash. */
  get url(): string {
    return `http://127.0.0.1:${this.port}${readConfig(this.settings).basePath}/`;
  }

  get store(): Arcade['store'] {
    return this.running.store;
  }

  visitor(): Visitor {
    return new Visitor(this);
  }

  async guest(name: string): Promise<Guest> {
    const visitor = this.visitor();
    return Object.assign(visitor, { player: await visitor.call<Player>('POST', 'api/guests', { name }) });
  }

  /** On the same port and data. Other `games` stand for another release. */
  async restart(whileStopped?: () => Promise<unknown>, games = this.games): Promise<void> {
    await this.running.close();
    await whileStopped?.();
    this.running = await startArcade(readConfig({ ...this.settings, PORT: String(this.port) }), games);
  }

  /** Answers with a function that puts the database back as it is now, for a test that changes all of the arcade. */
  async snapshot(): Promise<() => Promise<void>> {
    const file = join(this.settings.DATA_DIR, `${randomUUID()}.backup`);
    await this.store.backUp(file);
    return async () => void (await this.store.restore(file, { replace: true }));
  }

  async close(): Promise<void> {
    await this.running.close();
    rmSync(this.settings.DATA_DIR, { recursive: true, force: true });
  }
}

/** Reaches under the store, for what no route can do or show. No server may have the data open. */
export async function withDatabase<T>(settings: Settings, work: (database: Database) => Promise<T>): Promise<T> {
  const database = await openDatabase(readConfig(settings));
  return work(database).finally(database.close);
}
