import { PULSE_MS, pulseAtOrBefore } from '#shared/protocol/party-link.ts';

/** Node's timers count whole milliseconds, and so can fire just before the moment that was asked for. */
const TIMER_SLACK_MS = 1;
/** Once an update has waited this long, it is sent before another room steps. */
const MOST_HELD_MS = 3;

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

/** Steps many rooms before it sends their updates, because each send drives the rules out of the caches. */
export function pulseRooms(rooms: Iterable<PulsedRoom>, now = () => performance.now()): void {
  const stepped: PulsedRoom[] = [];
  let flushAt = now() + MOST_HELD_MS;
  for (const room of rooms) {
    run(room, 'step');
    stepped.push(room);
    if (now() < flushAt) continue;
    for (const each of stepped.splice(0)) run(each, 'flush');
    flushAt = now() + MOST_HELD_MS;
  }
  for (const each of stepped) run(each, 'flush');
}

function run(room: PulsedRoom, stage: 'step' | 'flush'): void {
  try {
    room[stage]();
  } catch (error) {
    room.onUncaughtException(error);
  }
}
