import { PULSE_MS } from '#shared/protocol/party-link.ts';

/**
 * The one timer that steps every match of the process: a timer for each room costs half as much again. It aims at
 * fixed moments, because `setInterval` adds each delay to the next and would send fewer than 20 updates a second.
 */
export function startPulse(beat: () => void): () => void {
  let dueAt = performance.now();
  let timer: NodeJS.Timeout;
  const run = () => {
    beat();
    const now = performance.now();
    dueAt = Math.max(dueAt + PULSE_MS, now);
    timer = setTimeout(run, dueAt - now);
  };
  run();
  return () => clearTimeout(timer);
}
