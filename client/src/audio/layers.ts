// Ways to write an effect's layers by name, and in tune.
import { readTune } from './score.ts';
import type { Layer } from './sound.ts';

/** In the order of ZzFX's shapes. */
const WAVES = ['sine', 'triangle', 'saw', 'tangent', 'noise', 'square'] as const;
/** ZzFX counts a slide in these, and a filter's corner in halves. */
const SLIDE_HERTZ_PER_SECOND = 500;
/** A struck note drops to this level over this share of its ring, and then dies away. */
const STRIKE = { level: 0.4, share: 0.2 };

/** Times are in seconds. */
export interface Timbre {
  wave: (typeof WAVES)[number];
  volume: number;
  attack?: number;
  /** How long it stays at full volume. Without this, it is struck. */
  hold?: number;
  ring: number;
  /** Takes off all above this many hertz, or, if negative, all below. */
  filter?: number;
  /** It swells and starts its slide again, this often. */
  repeat?: number;
  /** Below 1, a sine grows squarer and brighter. */
  curve?: number;
  /** From 0 to 1: how rough its pitch is. */
  rasp?: number;
  /** Its pitch swings this many times a second. */
  warble?: number;
}

interface Tone extends Timbre {
  hertz: number;
  /** Where its pitch has slid to when it ends or repeats. */
  toHertz?: number;
  at?: number;
}

export function tone(sound: Tone): Layer {
  const {
    wave,
    volume,
    hertz,
    toHertz = hertz,
    at = 0,
    attack = 0.002,
    hold = 0,
    ring,
    filter = 0,
    repeat = 0,
    curve = 1,
    rasp = 0,
    warble = 0,
  } = sound;
  const slide = (toHertz - hertz) / (repeat || attack + hold + ring) / SLIDE_HERTZ_PER_SECOND;
  const drop = hold > 0 ? 0 : ring * STRIKE.share;
  const envelope = [attack, hold, ring - drop];
  const pitch = [slide, 0, 0, 0, repeat];
  const finish = [rasp, warble, 0, 0, hold > 0 ? 1 : STRIKE.level, drop, repeat > 0 ? 0.4 : 0, -filter / 2];
  return [volume, 0, hertz, ...envelope, WAVES.indexOf(wave), curve, ...pitch, ...finish, at];
}

export function hiss(sound: Omit<Tone, 'wave' | 'hertz'>): Layer {
  return tone({ wave: 'noise', hertz: 900, ...sound });
}

/** Notes one after another, written as in a tune. A held note rings for longer. */
export function phrase(timbre: Timbre, stepSeconds: number, lead: string): Layer[] {
  const { notes } = readTune({
    beatsPerMinute: 60 / stepSeconds,
    stepsPerBeat: 1,
    sections: { A: { lead } },
    order: 'A',
  });
  return notes.flatMap((note) => {
    const ring = timbre.ring + note.seconds - stepSeconds;
    return 'hertz' in note ? [tone({ ...timbre, hertz: note.hertz, at: note.at, ring })] : [];
  });
}

export const BELL: Timbre = { wave: 'sine', volume: 0.6, ring: 0.3 };
export const PLUCK: Timbre = { wave: 'triangle', volume: 0.75, ring: 0.18 };
export const HORN: Timbre = { wave: 'saw', volume: 0.4, attack: 0.012, hold: 0.05, ring: 0.07, filter: 2400 };
export const REED: Timbre = { wave: 'square', volume: 0.26, attack: 0.006, hold: 0.06, ring: 0.06, filter: 1500 };
