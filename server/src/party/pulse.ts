import { PULSE_MS } from '#shared/protocol/party-link.ts';

/** Node's timers count whole milliseconds, and so can fire just before the moment that was asked for. */
const TIMER_SLACK_MS = 1;
/** Stepping this many takes about two milliseconds, which is as long as an update is held back. */
const ROOMS_IN_GROUP = 32;

/** Pulses fall on whole multiples of their period, so that clients can tell when the next is due. */
export function pulseAtOrBefore(time: number): number {
  return Math.floor(time / PULSE_MS) * PULSE_MS;
}

/**
 * The one timer that steps every match of the process: a timer for each room costs half as much again. It aims at
 * fixed moments, because `setInterval` adds each delay to the next and would send fewer than 20 updates a second.
 */
export function startPulse(beat: () => void): () => void {
  let dueAt = pulseAtOrBefore(performance.now());
  let timer: NodeJS.Timeout;
  const run = () => {
    beat();
    const now = performance.now();
    dueAt = Math.max(dueAt + PULSE_MS, pulseAtOrBefore(now));
    timer = setTimeout(run, Math.max(0, Math.ceil(dueAt - now) + TIMER_SLACK_MS));
  };
  run();
  return () => clearTimeout(timer);
}

export interface PulsedRoom {
  step(): void;
  flush(): void;
  onUncaughtException(error: unknown): void;
}

/** Steps a group of rooms and only then sends their updates, because each send drives the rules out of the caches. */
export function pulseRooms(rooms: readonly PulsedRoom[]): void {
  for (let first = 0; first < rooms.length; first += ROOMS_IN_GROUP) {
    const group = rooms.slice(first, first + ROOMS_IN_GROUP);
    runEach(group, (room) => room.step());
    runEach(group, (room) => room.flush());
  }
}

function runEach(rooms: readonly PulsedRoom[], work: (room: PulsedRoom) => void): void {
  for (const room of rooms) {
    try {
      work(room);
    } catch (error) {
      room.onUncaughtException(error);
    }
  }
}
