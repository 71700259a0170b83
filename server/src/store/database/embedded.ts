import { EventEmitter, once } from 'node:events';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { PATHS } from '../../paths.ts';
import { type Connection, createPool } from './pool.ts';

/** Starting takes a second of work, so one that fails, as on a disk that is still full, is not tried for each query. */
const RESTART_EVERY_MS = 3000;

/** Bytes of the wire protocol. The pool replaces a broken connection, so each is numbered. */
export interface Packet {
  connection: number;
  bytes: Uint8Array;
}

export const CHANGES_CHANNEL = 'changes';
/** In place of a changed row's id. */
export const EVERYTHING = '';

export interface Embedded extends Connection {
  /** Whether the engine is up and its one connection is taken, so that a query would have to wait its turn. */
  isBusy(): boolean;
  /** Hears each `NOTIFY` on `CHANGES_CHANNEL`, and `EVERYTHING` whenever one may have been missed. */
  onChange(listener: (subject: string) => void): void;
}

/** PGlite's thread. If it ends, the next connection starts another, which recovers as PostgreSQL does after a crash. */
class Engine {
  isUp = false;
  private running: Promise<Worker> | undefined;
  private latest: { connection: number; socket: Duplex } | undefined;
  private readonly folder: string | undefined;

  constructor(folder: string | undefined) {
    this.folder = folder;
  }

  run(): Promise<Worker> {
    this.running ??= this.start();
    return this.running;
  }

  /** What `pg` takes for a socket. */
  createSocket(): Duplex {
    const connection = (this.latest?.connection ?? 0) + 1;
    let worker: Worker | undefined;
    const socket: Duplex = new Duplex({
      read() {},
      writev(parts, done) {
        const bytes = new Uint8Array(Buffer.concat(parts.map(({ chunk }) => chunk)));
        worker?.postMessage({ connection, bytes } satisfies Packet);
        done();
      },
      final(done) {
        done();
        socket.destroy();
      },
    });
    this.latest = { connection, socket };
    const connect = () =>
      this.run().then(
        (started) => {
          worker = started;
          socket.emit('connect');
        },
        (error) => socket.destroy(error),
      );
    return Object.assign(socket, { connect, setNoDelay() {}, ref() {}, unref() {} });
  }

  async close(): Promise<void> {
    const worker = await this.running?.catch(() => undefined);
    if (!worker) return;
    worker.postMessage('close');
    await new Promise((resolve) => worker.once('exit', resolve));
  }

  private async start(): Promise<Worker> {
    const worker = new Worker(PATHS.pgliteWorker, { workerData: { folder: this.folder }, execArgv: [] });
    const forget = () => {
      this.running = undefined;
    };
    await once(worker, 'message').catch((error) => {
      setTimeout(forget, RESTART_EVERY_MS).unref();
      throw error;
    });
    this.isUp = true;
    let failure: Error | undefined;
    return worker
      .on('message', ({ connection, bytes }: Packet) => {
        if (connection === this.latest?.connection) this.latest.socket.push(Buffer.from(bytes));
      })
      .on('error', (error) => {
        failure = error;
      })
      .on('exit', () => {
        this.isUp = false;
        forget();
        this.latest?.socket.destroy(failure);
      });
  }
}

/** PostgreSQL inside this process: in `folder`, or in memory without one. PGlite does not lock the folder. */
export async function openEmbedded(folder?: string): Promise<Embedded> {
  const engine = new Engine(folder);
  await engine.run();
  const changes = new EventEmitter<{ change: [subject: string] }>();
  // PGlite has a single session. With two connections, one would read the other's rows.
  const pool = createPool({
    stream: () => engine.createSocket(),
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    async onConnect(client) {
      client.on('notification', ({ payload = EVERYTHING }) => changes.emit('change', payload));
      await client.query(`LISTEN ${CHANGES_CHANNEL}`);
      changes.emit('change', EVERYTHING);
    },
  });
  const isBusy = () => engine.isUp && pool.totalCount > pool.idleCount;
  return {
    pool,
    isBusy,
    onChange: (listener) => void changes.on('change', listener),
    close: () => pool.end().then(() => engine.close()),
  };
}
