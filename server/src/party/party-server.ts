import type { IncomingMessage, Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '#shared/protocol/limits.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { Directory } from './directory.ts';
import { PartyRoom, ROOM_NAME } from './party-room.ts';
import { startPulse } from './pulse.ts';
import type { PartyServices } from './services.ts';

/** A message that is merely too large is read, so that its sender can be told. Past this, it is not even buffered. */
const MOST_BUFFERED_BYTES = 32 * MAX_MESSAGE_BYTES;

export interface PartyServer {
  directory: Directory;
  /** Tells the players, and settles once every result is safe. */
  close(): Promise<void>;
}

/** Serves parties' sockets on `http`. Colyseus's matchmaker is a singleton, so a process has one of these at a time. */
export async function startPartyServer(
  http: Server,
  services: PartyServices,
  isOriginAllowed: (request: IncomingMessage) => boolean,
): Promise<PartyServer> {
  // Colyseus reads this global, which Node 20 lacks.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  const rooms = new Set<PartyRoom>();
  await matchMaker.setup();
  matchMaker.defineRoomType(
    ROOM_NAME,
    class extends PartyRoom {
      protected readonly surroundings = { services, rooms };
    },
  );
  await matchMaker.accept();

  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: MOST_BUFFERED_BYTES,
    verifyClient: ({ req }: { req: IncomingMessage }) => isOriginAllowed(req),
  }).attachToServer(http);
  const stopPulse = startPulse(() => {
    for (const room of rooms) {
      try {
        room.pulse();
      } catch (error) {
        room.onUncaughtException(error);
      }
    }
  });

  return {
    directory: new Directory(services),
    async close() {
      stopPulse();
      const closing = [...rooms].map((room) => room.close(Dismissal.Restarting, 'The arcade is restarting.'));
      await Promise.all([...closing, matchMaker.gracefullyShutdown()]);
      transport.shutdown();
    },
  };
}
