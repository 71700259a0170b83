import { MS_PER_TICK } from '#shared/engine/time.ts';
import type { Pacing } from './pacing.ts';

/** Node's timers count whole milliseconds, and so can fire just before the moment that was asked for. */
const TIMER_SLACK_MS = 1;
/** Once an update has waited this long, it is sent before another room steps. */
const MOST_HELD_MS = 3;

/**
 * The one timer that steps every match of the process: a timer for each room costs half as much again. It aims at whole
 * ticks of the server's clock, because `setInterval` adds each delay to the next. `beat` is told how long it stands for.
 */
export function startPulse(pacing: Pacing, beat: (pulseMs: number) => void): () => void {
  let timer: NodeJS.Timeout;
  let usage = performance.eventLoopUtilization();
  const run = () => {
    const before = usage;
    usage = performance.eventLoopUtilization();
    const { utilization, active, idle } = performance.eventLoopUtilization(usage, before);
    pacing.noteLoad(utilization || 0, active + idle);
    const { pulseMs } = pacing;
    beat(pulseMs);

    const now = performance.now();
    const lastTickAt = Math.floor(now / MS_PER_TICK) * MS_PER_TICK;
    pacing.nextPulseAt = Math.max(pacing.nextPulseAt + pulseMs, lastTickAt);
    timer = setTimeout(run, Math.max(0, Math.ceil(pacing.nextPulseAt - now) + TIMER_SLACK_MS));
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
