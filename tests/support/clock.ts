import { setTimeout as sleep } from 'node:timers/promises';

/** Short of what the server takes for a hung machine, and of what a client takes for a dead link. */
const JUMP_MS = 1200;
/** Long enough for a pulse and a ping. */
const BETWEEN_JUMPS_MS = 110;

const realNow = performance.now.bind(performance);
let skippedMs = 0;
performance.now = () => realNow() + skippedMs;

/** Moves on the clock that a server and its clients share in one process, about ten times as fast as waiting. */
export async function passTime(ms: number): Promise<void> {
  for (let left = ms; left > 0; left -= JUMP_MS) {
    skippedMs += Math.min(left, JUMP_MS);
    await sleep(BETWEEN_JUMPS_MS);
  }
}

/** Passes time until `look` is satisfied, and answers with how much that took. Fails past `limitMs`. */
export async function passTimeUntil(look: () => unknown, limitMs: number): Promise<number> {
  const startedAt = skippedMs;
  while (!look()) {
    if (skippedMs - startedAt > limitMs) throw new Error(`After ${limitMs} ms, still not ${look}`);
    await passTime(JUMP_MS);
  }
  return skippedMs - startedAt;
}
