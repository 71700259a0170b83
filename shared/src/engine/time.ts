export const TICKS_PER_SECOND = 60;
export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;

/** A game either steps 60 times a second, or moves only when an input arrives, stamped in milliseconds. */
export type Clock = 'ticks' | 'milliseconds';

export const MS_PER_UNIT: Record<Clock, number> = { ticks: MS_PER_TICK, milliseconds: 1 };

/** Whole ticks, for tuning tables. */
export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}
