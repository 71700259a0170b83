import type { Section, Tune } from '../../../audio/sound.ts';

const NOTE_NAMES = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'];
const OCTAVE = NOTE_NAMES.length;
const E = NOTE_NAMES.indexOf('E');

/** A melody, and a chord for each of its bars, such as `Em C D B`. */
type Strain = readonly [chords: string, melody: string];

/**
 * How a bar is played on any chord: 1, 3 and 5 are its notes, 7 is its flat seventh and 2 its flat second, and 8, 10
 * and 12 are 1, 3 and 5 an octave up. Holds and rests are as in a melody.
 */
interface Groove {
  bass: string;
  harmony: string;
  /** It repeats, and may be longer than a bar. */
  drums: string;
}

/** Roots lie in the octave from E upwards, which keeps each part in one register. */
function accompany(chords: string, figure: string, octave: number): string {
  return chords
    .split(/\s+/)
    .map((chord) => {
      const third = chord.endsWith('m') ? 3 : 4;
      const root = octave * OCTAVE + E + ((NOTE_NAMES.indexOf(chord.replace(/m$/, '')) - E + OCTAVE) % OCTAVE);
      const degrees: Record<string, number> = { 1: 0, 2: 1, 3: third, 5: 7, 7: 10, 8: 12, 10: 12 + third, 12: 19 };
      return figure.replace(/\d+/g, (degree) => {
        const pitch = root + (degrees[degree] ?? Number.NaN);
        return `${NOTE_NAMES[pitch % OCTAVE]}${Math.floor(pitch / OCTAVE)}`;
      });
    })
    .join(' | ');
}

/** An AABA tune in quavers. The bridge has a groove of its own, where that differs from the verse's. */
export function arrange(
  beatsPerMinute: number,
  groove: Groove,
  verse: Strain,
  bridge: Strain,
  change: Partial<Groove>,
): Tune {
  const section = ([chords, lead]: Strain, { bass, harmony, drums }: Groove): Section => ({
    lead,
    harmony: accompany(chords, harmony, 3),
    bass: accompany(chords, bass, 2),
    drums,
  });
  return {
    beatsPerMinute,
    stepsPerBeat: 2,
    order: 'AABA',
    sections: { A: section(verse, groove), B: section(bridge, { ...groove, ...change }) },
  };
}
