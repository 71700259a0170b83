/**
 * In 3BV a second. Top players sustain about 9 actions a second and reach 12 in bursts, and on a small board a few
 * lucky chords open more than one 3BV each. Both paces leave room above that.
 */
const HUMAN_PACE = { inBurst: 15, burstBbbv: 30, sustained: 10 } as const;

/** Why a clear is too fast to believe, if it is. */
export function doubtOf(bbbv: number, timeMs: number): string | undefined {
  // The first click is made as the clock starts.
  const timed = bbbv - 1;
  const inBurst = Math.min(timed, HUMAN_PACE.burstBbbv);
  const leastSeconds = inBurst / HUMAN_PACE.inBurst + (timed - inBurst) / HUMAN_PACE.sustained;
  if (timeMs >= leastSeconds * 1000) return undefined;
  return `A board of 3BV ${bbbv} was cleared in ${timeMs / 1000} s, and people need at least ${leastSeconds.toFixed(1)} s.`;
}
