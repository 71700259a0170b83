// A machine's clock can be years ahead for an evening, and what is deleted then is gone when the clock is put right.
// So things expire by the latest reading that is trusted. From inside, a jump looks the same as a long time switched
// off, and both only put deletions off.
import { DAY_MS } from '../periods.ts';

/** The upkeep reads the clock every 6 hours, so a longer step than this is a jump. */
const LONGEST_STEP_MS = DAY_MS;
/** A jump is believed once the clock has run on from it for this long, and nobody has put it back. */
const PROBATION_MS = 7 * DAY_MS;

export interface ClockTrust {
  trustedAt: Date | null;
  /** The first reading after a jump that is not believed yet. */
  doubtedAt: Date | null;
}

export function trustAfterReading({ trustedAt, doubtedAt }: ClockTrust, now: Date): ClockTrust {
  const since = (earlier: Date) => now.getTime() - earlier.getTime();
  if (trustedAt && since(trustedAt) <= LONGEST_STEP_MS) return { trustedAt: now, doubtedAt: null };
  if (!doubtedAt || since(doubtedAt) < 0) return { trustedAt, doubtedAt: now };
  if (since(doubtedAt) < PROBATION_MS) return { trustedAt, doubtedAt };
  if (since(doubtedAt) <= PROBATION_MS + LONGEST_STEP_MS) return { trustedAt: now, doubtedAt: null };
  // The earlier reading has served its probation, but this one is another jump.
  return { trustedAt: doubtedAt, doubtedAt: now };
}
