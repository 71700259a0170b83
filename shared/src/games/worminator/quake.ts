import type { State } from './state.ts';

/** Shakes the level for this long, unless it is already going to shake for longer. */
export function quake(state: State, ticks: number): void {
  state.quakeTicks = Math.max(state.quakeTicks, ticks);
}
