import { PULSE_MS } from '#shared/protocol/party-link.ts';

/** Node's timers count whole milliseconds, and so can fire just before the moment that was asked for. */
const TIMER_SLACK_MS = 1;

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
