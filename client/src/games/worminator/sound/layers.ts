import { type Timbre, tone } from '../../../audio/layers.ts';
import type { Layer } from '../../../audio/sound.ts';
import { times } from '../art/lists.ts';

// The parts that Worminator's effects are made of. Times are in seconds.

/** Just long enough that a sound fades evenly, and does not drop away as a struck one does. */
const MOMENT = 0.001;
const CLICK_HERTZ = 1800;
/** A thump's pitch falls to this share of where it began. */
const THUMP_FALL = 0.3;

export const click = (volume: number, hertz = CLICK_HERTZ) =>
  tone({ wave: 'noise', volume, hertz, hold: MOMENT, ring: 0.02 });

/** A later, duller click: a pump, a latch or falling rubble. */
export const clickAt = (at: number, volume: number, filter: number, ring = 0.04) =>
  tone({ wave: 'noise', volume, hertz: CLICK_HERTZ, at, hold: MOMENT, ring, filter });

export const thump = (volume: number, hertz: number, ring: number) =>
  tone({ wave: 'sine', volume, hertz, toHertz: hertz * THUMP_FALL, hold: 0.01, ring });

/** Wind, fire or an explosion, with nothing above `filter` hertz. */
export const rush = (volume: number, filter: number, ring: number, attack?: number) =>
  tone({ wave: 'noise', volume, hertz: 400, attack, hold: ring / 6, ring, filter });

export const sweep = (
  volume: number,
  hertz: number,
  toHertz: number,
  ring: number,
  wave: Timbre['wave'] = 'triangle',
) => tone({ wave, volume, hertz, toHertz, hold: ring / 3, ring });

/** Notes that are each `step` hertz higher, and `beat` later, than the last. */
export function chime(volume: number, hertz: number, step: number, notes: number, beat = 0.06): Layer[] {
  return times(notes).map((note) => {
    const envelope = note < notes - 1 ? { hold: beat - MOMENT, ring: MOMENT } : { hold: MOMENT, ring: beat * 1.6 };
    return tone({ wave: 'triangle', volume, hertz: hertz + note * step, at: note * beat, attack: MOMENT, ...envelope });
  });
}

/** For jingles: a sine with a little edge. */
export const glass = (volume: number, ring: number): Timbre => ({
  wave: 'sine',
  curve: 0.6,
  volume,
  hold: MOMENT,
  ring,
});
