// PGlite runs each query to its end without yielding, so it has a thread of its own and never holds up a tick.
// This worker speaks PostgreSQL's wire protocol to the one connection that embedded.ts makes.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import type { Packet } from './embedded.ts';
import { SYNC_SETTINGS, SyncedFilesystem } from './synced-filesystem.ts';

const TERMINATE = 'X'.charCodeAt(0);
const ERROR_RESPONSE = 'E'.charCodeAt(0);
const LENGTH_BYTES = 4;

/** PostgreSQL would fill 128 MB with pages that the operating system caches anyway. */
const MEMORY_SETTINGS = ['shared_buffers=8MB', 'wal_buffers=1MB', 'maintenance_work_mem=16MB'];
const FSYNC_OFF = '-F';

/** In `folder`, or in memory without one. */
async function start(folder: string | undefined): Promise<PGlite> {
  const settings = [...SYNC_SETTINGS, ...MEMORY_SETTINGS].flatMap((setting) => ['-c', setting]);
  let complaint: string | undefined;
  return PGlite.create({
    fs: folder ? new SyncedFilesystem(folder) : undefined,
    startParams: [...PGlite.defaultStartParams.filter((param) => param !== FSYNC_OFF), ...settings],
    onStderr(line) {
      complaint ??= /(?:FATAL|PANIC): +(.*)/.exec(line)?.[1];
      return false;
    },
  }).catch((error) => {
    // PGlite's own error does not say why PostgreSQL would not start.
    throw complaint ? new Error(complaint) : error;
  });
}

const port = parentPort as MessagePort;
const database = await start(workerData.folder);
let connection = 0;
let unread = Buffer.alloc(0);
/** Every message starts with a byte for its type, except the first of a connection. */
let typeBytes = 0;

function takeMessage(): Buffer | null {
  if (unread.length < typeBytes + LENGTH_BYTES) return null;
  const length = typeBytes + unread.readInt32BE(typeBytes);
  if (unread.length < length) return null;
  const message = unread.subarray(0, length);
  unread = unread.subarray(length);
  typeBytes = 1;
  return message;
}

/** PostgreSQL ends itself after a panic, as when its log meets a full disk. PGlite would carry on, broken. */
function stopOnPanic(reply: Buffer): void {
  for (let start = 0, end = 0; start < reply.length; start = end) {
    end = start + 1 + reply.readInt32BE(start + 1);
    if (reply[start] !== ERROR_RESPONSE) continue;
    // Each field starts with a letter: V for the severity, M for the message.
    const fields = reply.toString('utf8', start + 1 + LENGTH_BYTES, end).split('\0');
    if (fields.includes('VPANIC') || fields.includes('VFATAL')) {
      throw new Error(`The embedded database stopped: ${fields.find((field) => field.startsWith('M'))?.slice(1)}`);
    }
  }
}

async function answer(packet: Packet): Promise<void> {
  if (packet.connection < connection) return;
  if (packet.connection > connection) {
    connection = packet.connection;
    unread = Buffer.alloc(0);
    typeBytes = 0;
    if (database.isInTransaction()) await database.exec('ROLLBACK');
  }
  unread = Buffer.concat([unread, packet.bytes]);
  const replies: Buffer[] = [];
  for (let message = takeMessage(); message; message = takeMessage()) {
    if (message[0] === TERMINATE) continue;
    const reply = Buffer.from(await database.execProtocolRaw(message));
    stopOnPanic(reply);
    replies.push(reply);
  }
  port.postMessage({ connection, bytes: new Uint8Array(Buffer.concat(replies)) } satisfies Packet);
}

async function close(): Promise<void> {
  await database.close();
  port.close();
}

let queue = Promise.resolve();
port.on('message', (packet: Packet | 'close') => {
  queue = queue.then(() => (packet === 'close' ? close() : answer(packet)));
});
port.postMessage('ready');
