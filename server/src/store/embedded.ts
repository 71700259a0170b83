import { once } from 'node:events';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import pg from 'pg';
import { PATHS } from '../paths.ts';

/** Bytes of the wire protocol. The pool replaces a broken connection, so each is numbered. */
export interface Packet {
  connection: number;
  bytes: Uint8Array;
}

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

/** PostgreSQL inside this process: in `folder`, or in memory without one. PGlite does not lock the folder. */
export async function openEmbedded(folder?: string): Promise<Connection> {
  const worker = new Worker(PATHS.pgliteWorker, { workerData: { folder }, execArgv: [] });
  await once(worker, 'message');
  let latest: { connection: number; socket: Duplex } | undefined;
  worker.on('message', ({ connection, bytes }: Packet) => {
    if (connection === latest?.connection) latest.socket.push(Buffer.from(bytes));
  });

  function stream(): Duplex {
    const connection = (latest?.connection ?? 0) + 1;
    const socket: Duplex = new Duplex({
      read() {},
      writev(parts, done) {
        const bytes = new Uint8Array(Buffer.concat(parts.map(({ chunk }) => chunk)));
        worker.postMessage({ connection, bytes } satisfies Packet);
        done();
      },
      final(done) {
        done();
        socket.destroy();
      },
    });
    latest = { connection, socket };
    const connect = () => setImmediate(() => socket.emit('connect'));
    return Object.assign(socket, { connect, setNoDelay() {}, ref() {}, unref() {} });
  }

  // PGlite has a single session. With two connections, one would read the other's rows.
  const pool = new pg.Pool({
    stream,
    max: 1,
    idleTimeoutMillis: 0,
    user: 'postgres',
    database: 'postgres',
    ssl: false,
  });
  return {
    pool,
    async close() {
      await pool.end();
      worker.postMessage('close');
      await once(worker, 'exit');
    },
  };
}
