import { oncePerLevel } from '../../../engine/per-level.ts';
import type { Box } from '../box.ts';
import type { Level } from '../level/format.ts';
import type { Actor } from '../state.ts';
import { nearestLine } from '../units.ts';
import type { Link, Spot } from './spots.ts';

/** Every way out of one spot, for as long as the terrain within `bounds` stays as it is. */
export interface Fan {
  links: Link[];
  bounds: Box;
  /** What it cost to work out, in steps of movement. */
  work: number;
}

/** A fan, and a description of all that had changed within its bounds when it was worked out. */
interface Note {
  fan: Fan;
  surroundings: string;
}

/** A spot near many doors and walls has a fan for each way that they can stand. The oldest are dropped. */
const MOST_NOTES = 12;
/** Pushed crates keep adding spots. Past this many, new matches start a chart of their own. */
const MOST_SPOTS = 40_000;

/**
 * What the bots of every match on one level have worked out about it. It only saves time: a note is exactly what
 * working it out again would give, and a spot's index, which depends on who came first, must decide nothing.
 */
export class Chart {
  spotCount = 0;
  private readonly spots = new Map<number | string, Spot>();
  private readonly notes = new Map<Spot, Note[]>();

  /** The key must tell apart any two spots that differ. */
  spot(key: number | string, gait: Spot['gait'], x: number, y: number, platform: Actor | null): Spot {
    const known = this.spots.get(key);
    if (known) return known;
    const spot = { index: this.spotCount++, x, y, column: nearestLine(x), row: nearestLine(y), gait, platform };
    this.spots.set(key, spot);
    return spot;
  }

  /** Looks a fan up, or else works it out and notes it. `describe` gives all that has changed within a box. */
  fanOf(spot: Spot, describe: (bounds: Box) => string, workOut: () => Fan): Fan {
    const notes = this.notes.get(spot) ?? [];
    const note = notes.find(({ fan, surroundings }) => describe(fan.bounds) === surroundings);
    if (note) return note.fan;
    const fan = workOut();
    this.notes.set(spot, [...notes.slice(1 - MOST_NOTES), { fan, surroundings: describe(fan.bounds) }]);
    return fan;
  }
}

/** A chart takes megabytes, so it is kept only while some match holds it. */
const slotOf = oncePerLevel((_: Level): { chart?: WeakRef<Chart> } => ({}));

export function chartOf(level: Level): Chart {
  const slot = slotOf(level);
  const held = slot.chart?.deref();
  if (held && held.spotCount < MOST_SPOTS) return held;
  const chart = new Chart();
  slot.chart = new WeakRef(chart);
  return chart;
}
