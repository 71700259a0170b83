import type { IncomingMessage, Server } from 'node:http';
import { matchMaker } from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { MAX_MESSAGE_BYTES } from '#shared/protocol/limits.ts';
import { Dismissal } from '#shared/protocol/party-link.ts';
import { isOwnOrigin } from '../../addresses.ts';
import type { Config } from '../../config.ts';
import type { Door } from '../../door/door.ts';
import { guardSockets } from '../../door/guard-sockets.ts';
import { asConsole, type Log } from '../../log.ts';
import { metrics } from '../../metrics.ts';
import type { PartyServices } from '../lobby/state.ts';
import { Pacing } from '../transport/pacing.ts';
import { PartyRoom, ROOM_NAME } from '../transport/party-room.ts';
import { pulseRooms, startPulse } from '../transport/pulse.ts';
import { ScreenedSocket } from '../transport/screened-socket.ts';
import { Capacity } from './capacity.ts';
import { watchDecisions } from './decision-watch.ts';
import { Directory } from './directory.ts';
import { PartyAllocator } from './party-allocator.ts';

/** A message that is merely too large is read, so that its sender can be told. Past this, it is not even buffered. */
const MOST_BUFFERED_BYTES = 32 * MAX_MESSAGE_BYTES;

export interface PartyServer {
  directory: Directory;
  /** Has every party, in every process, check who its people are now. */
  announcePlayerChange(): Promise<void>;
  /** Tells the players, and settles once every result is safe. */
  close(): Promise<void>;
}

/** In this process. */
export const hasOpenParties = () => matchMaker.stats.local.roomCount > 0;

/** Colyseus would keep a socket that has no seat open for a while, and answer whatever it sent. */
function hasSeat({ url = '' }: IncomingMessage): boolean {
  const address = URL.parse(`ws://arcade${url}`);
  const room = matchMaker.getLocalRoomById(address?.pathname.split('/').at(-1) ?? '');
  return room instanceof PartyRoom && room.hasReservedSeat(address?.searchParams.get('sessionId') ?? '');
}

/** Serves parties' sockets on `http`. Colyseus's matchmaker is a singleton, so a process has one of these at a time. */
export async function startPartyServer(
  http: Server,
  services: PartyServices,
  config: Config,
  log: Log,
  door: Door | null,
): Promise<PartyServer> {
  // Colyseus reads this global, which Node 20 lacks.
  Object.assign(globalThis, { WebSocket: globalThis.WebSocket ?? WebSocket });
  const rooms = new Set<PartyRoom>();
  const capacity = new Capacity(config.maxParties);
  const pacing = new Pacing();
  setLogger(asConsole(log));
  const cluster = config.cluster && (await (await import('./cluster.ts')).Cluster.connect(config.cluster, log));
  // A cluster has leases instead, which cannot take a slow process for a dead one and leave a party open twice.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(cluster?.presence, cluster?.directory, cluster?.publicAddress);
  matchMaker.defineRoomType(
    ROOM_NAME,
    class extends PartyRoom {
      protected readonly surroundings = { services, pacing, rooms };
    },
  );
  await matchMaker.accept();
  const allocator = new PartyAllocator(rooms, capacity, cluster);
  if (cluster) {
    cluster.directory.onLost = (code) =>
      [...rooms].find(({ roomId }) => roomId === code)?.close(Dismissal.Restarting, 'The party has moved.');
    await allocator.listen();
    await cluster.join(() => allocator.load);
  }

  const decisions = await watchDecisions(rooms, services.store);
  const hasPass = door && guardSockets(door);
  const transport = new WebSocketTransport({
    noServer: true,
    WebSocket: ScreenedSocket,
    maxPayload: MOST_BUFFERED_BYTES,
    verifyClient: async ({ req }: { req: IncomingMessage }, answer: (isAllowed: boolean) => void) =>
      answer(isOwnOrigin(config, req) && hasSeat(req) && (!hasPass || (await hasPass(req)))),
  }).attachToServer(http);
  const stopPulse = startPulse(pacing, (pulseMs) => {
    const startedAt = performance.now();
    services.cpuBudget.beginPulse(pulseMs);
    pulseRooms(rooms);
    if (rooms.size > 0) services.dealer.keepReady();
    const tookMs = performance.now() - startedAt;
    capacity.notePulse(tookMs, pulseMs);
    if (!config.metricsToken) return;
    metrics.tickSeconds.observe(tookMs / 1000);
    metrics.load.set(allocator.load);
    metrics.holdSeconds.set(pacing.holdMs / 1000);
    metrics.parties.set(rooms.size);
    metrics.players.set(matchMaker.stats.local.ccu);
  });

  return {
    directory: new Directory(services, rooms, allocator, cluster),
    announcePlayerChange: decisions.announce,
    async close() {
      stopPulse();
      decisions.stop();
      const closing = [...rooms].map((room) => room.close(Dismissal.Restarting, 'The arcade is restarting.'));
      const shutdown = matchMaker.gracefullyShutdown();
      await Promise.all([...closing, cluster ? cluster.leave(shutdown) : shutdown]);
      transport.shutdown();
    },
  };
}
