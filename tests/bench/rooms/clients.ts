// What the two sides' processes of clients have in common. They load Colyseus's SDK after this file, because it reads
// the global WebSocket once.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { MS_PER_TICK } from '#shared/engine/time.ts';
import type { ClientSample, Order } from './orders.ts';

/** Each message takes up to this much longer than the quickest, so that messages reach the server one by one. */
const JITTER_MS = 30;
const GATHERED_AT_ONCE = 25;

/** What is due in each coming millisecond. One timer serves all, since a timer for each would saturate this process. */
const agenda = new Map<number, (() => void)[]>();
let doneUpTo = Math.floor(performance.now());

function schedule(atMs: number, work: () => void): void {
  const slot = Math.max(Math.round(atMs), doneUpTo + 1);
  agenda.get(slot)?.push(work) ?? agenda.set(slot, [work]);
}

setInterval(() => {
  for (const now = Math.floor(performance.now()); doneUpTo < now; ) {
    for (const work of agenda.get(++doneUpTo) ?? []) work();
    agenda.delete(doneUpTo);
  }
}, 1);

/** The delaying proxy would double the work of the machine's sockets, so the jitter is added before they are reached. */
class JitteryWebSocket extends WebSocket {
  private lastDueAt = 0;

  override send(data: Uint8Array): void {
    // The SDK writes its next message over this one.
    const copy = Buffer.from(data);
    this.lastDueAt = Math.max(this.lastDueAt, performance.now() + Math.random() * JITTER_MS);
    schedule(this.lastDueAt, () => super.send(copy));
  }
}
Object.assign(globalThis, { WebSocket: JitteryWebSocket });

export const counts = { frames: 0, keyChanges: 0 };

/** Each client keeps a phase of its own, as separate browsers would. */
export function everyFrame(frame: () => void): void {
  let dueAt = performance.now() + Math.random() * MS_PER_TICK;
  schedule(dueAt, function run() {
    counts.frames++;
    frame();
    // After a stall it skips whole frames, as a browser does, and so keeps its phase.
    dueAt += MS_PER_TICK * Math.max(1, Math.floor((performance.now() - dueAt) / MS_PER_TICK));
    schedule(dueAt, run);
  });
}

export async function receiveOrder(): Promise<Order> {
  process.on('disconnect', () => process.exit()).send?.('listening');
  return (await once(process, 'message'))[0];
}

export async function gatherRooms<Room>(count: number, gather: (index: number) => Promise<Room>): Promise<Room[]> {
  const rooms: Room[] = [];
  while (rooms.length < count) {
    const length = Math.min(GATHERED_AT_ONCE, count - rooms.length);
    rooms.push(...(await Promise.all(Array.from({ length }, (_, index) => gather(rooms.length + index)))));
  }
  return rooms;
}

export function serveSamples(sample: () => Omit<ClientSample, keyof typeof counts>): void {
  process.on('message', () => process.send?.({ ...counts, ...sample() }));
  process.send?.('ready');
}
