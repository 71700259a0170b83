import { seconds } from '../../../engine/time.ts';
import { TILE } from '../units.ts';

/** What it costs when every hero is down: the ticks until they are back, and the points. */
export const WIPE = {
  usual: { ticks: seconds(1.5), price: 250 },
  classic: { ticks: seconds(2), price: 5000 },
} as const;

export const CHECKPOINT = {
  /** A hero this far above its foot has reached it, so that nobody jumps over one by accident. */
  reachUp: 9 * TILE,
} as const;

export const ENCOUNTER = {
  /** It starts when a hero is this far in from its sides, and so well clear of its gates. */
  inset: 4 * TILE,
  /** From the signs of a wave to its arrival: time to step off a spot and turn round. */
  warningTicks: seconds(1),
  /** The next wave is called when only so many enemies are left, so that a fight has no gap. */
  stragglers: 1,
  /** In a locked room, whoever has run out of everything is given bullets this often. */
  rearmingTicks: seconds(3),
  /** After this long without a kill, the enemies withdraw. They may be out of reach, or the ammunition spent. */
  patienceTicks: seconds(30),
} as const;
