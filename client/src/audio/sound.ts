/** A row of ZzFX parameters. After the last of those, it may have the seconds that it waits before it starts. */
export type Layer = readonly number[];
export const WAIT_COLUMN = 21;

/** Layers that sound together, such as a click, a body and a thump. */
export type Effect = readonly Layer[];

export interface Voicing {
  /** From -1, left, to 1, right. */
  pan?: number;
  /** From 0 to 1. */
  volume?: number;
  /** Raises or lowers the pitch. Without it, the pitch varies a little by itself. */
  semitones?: number;
}

/**
 * Four channels, each a string of steps with spaces between. A step is a note (`C4`, `F#3`, `Bb2`), `-` to hold
 * the last one or `.` to rest. Drums are `k` kick, `s` snare, `h` hat. A `|` is only there to help the reader.
 * A section is as long as its longest channel, and shorter ones repeat.
 */
export interface Section {
  lead?: string;
  harmony?: string;
  bass?: string;
  drums?: string;
}

export interface Tune {
  beatsPerMinute: number;
  stepsPerBeat: number;
  /** Keyed by one letter. */
  sections: Record<string, Section>;
  /** The sections in order, such as `AABA`. The tune then loops. */
  order: string;
}

/** Safe to call at any time: it stays silent until the browser allows sound. */
export interface Sound {
  play(effect: Effect, voicing?: Voicing): void;
  /** Builds effects in spare moments, so that none holds up the frame in which it is first played. */
  prepare(effects: readonly Effect[]): void;
  /** Asking for the tune that is playing changes nothing. Null stops the music. */
  music(tune: Tune | null): void;
}
