// A socket shows its pass once, as it opens. Another process may cancel that pass later, so open sockets are rechecked.
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Door } from './door.ts';

const RECHECK_MS = 5000;

/** Answers with a check for each request to open a socket. It ends a socket whose pass is cancelled afterwards. */
export function guardSockets(door: Door): (request: IncomingMessage) => Promise<boolean> {
  /** Only those that came by a link: a pass from the passphrase lasts as long as the process. */
  const linkIds = new Map<Duplex, string>();
  let isWatching = false;

  async function recheck(): Promise<void> {
    for (const linkId of new Set(linkIds.values())) {
      // Matches go on while the database is down.
      if (!(await door.isCancelled({ linkId }).catch(() => false))) continue;
      for (const [socket, id] of linkIds) if (id === linkId) socket.destroy();
    }
    isWatching = linkIds.size > 0;
    if (isWatching) setTimeout(recheck, RECHECK_MS).unref();
  }

  async function admit(request: IncomingMessage): Promise<boolean> {
    const { socket } = request;
    const pass = await door.readPass(request);
    if (!pass || (await door.isCancelled(pass)) || socket.destroyed) return false;
    if (pass.linkId === null) return true;
    linkIds.set(socket, pass.linkId);
    socket.once('close', () => linkIds.delete(socket));
    if (!isWatching) setTimeout(recheck, RECHECK_MS).unref();
    isWatching = true;
    return true;
  }

  return (request) => admit(request).catch(() => false);
}
