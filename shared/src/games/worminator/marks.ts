import type { Placed } from './stage.ts';
import type { State } from './state.ts';
import { DOOR_OPENING_TICKS } from './tables/fixtures.ts';
import { MAX_HEROES } from './tables/hero.ts';

// The state keeps one number for each placed object, so that a level full of them is still cheap to copy.
// Above zero, a pickup's is a bit for each seat that has had it, a fixture's is the time at which it was used plus
// one, and an actor's is one of `ActorMark`.

export const Mark = {
  /** Waiting for a trigger to bring it in, or taken away by one. */
  Absent: -1,
  Untouched: 0,
} as const;

export const ActorMark = {
  /** It is among the state's actors. */
  Out: 1,
  Dead: 2,
  /** Out again after rising from the dead, and worth nothing. */
  Risen: 3,
} as const;

export const TAKEN_BY_ALL = (1 << MAX_HEROES) - 1;

type Marked = Pick<State, 'marks' | 'time'>;

export function markOf({ marks }: Pick<State, 'marks'>, { index }: Placed): number {
  return marks[index] ?? Mark.Absent;
}

/** Killed, taken, pressed, opened, laid or entered. */
export function isDone(state: Marked, thing: Placed): boolean {
  return markOf(state, thing) >= (thing.family === 'actor' ? ActorMark.Dead : 1);
}

export function markUsed(state: Marked, { index }: Placed): void {
  state.marks[index] = state.time + 1;
}

/** How long a door has been sliding: from 0, shut, to `DOOR_OPENING_TICKS`, open. */
export function doorTicks({ marks, time }: Marked, index: number): number {
  const mark = marks[index] ?? 0;
  if (mark === Mark.Absent) return DOOR_OPENING_TICKS;
  return mark === Mark.Untouched ? 0 : Math.min(DOOR_OPENING_TICKS, time + 1 - mark);
}
