// PGlite runs each query to its end without yielding, so it has a thread of its own and never holds up a tick.
// This worker speaks PostgreSQL's wire protocol to the one connection that embedded.ts makes.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';
import type { Packet } from './embedded.ts';

const TERMINATE = 'X'.charCodeAt(0);
const LENGTH_BYTES = 4;

const port = parentPort as MessagePort;
const database = await PGlite.create(workerData.folder);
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
    if (message[0] !== TERMINATE) replies.push(Buffer.from(await database.execProtocolRaw(message)));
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
