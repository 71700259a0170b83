import type { Section, Tune } from '../../../audio/sound.ts';
import { cycle } from '../art/lists.ts';

const NOTE_NAMES = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'];
const OCTAVE = NOTE_NAMES.length;
const E = NOTE_NAMES.indexOf('E');
const ECHO_STEPS = 3;
const DRUM_ROLL = 'k h s k s s k s';
/** What the lead plays on each chord while the melody rests. */
const RESTING_FIGURE = '5 - - . . . 3 .';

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

const barsOf = (part: string) => part.split('|').map((bar) => bar.trim());

/** The melody an octave down, and `steps` late. */
function shadowOf(melody: string, steps: number): string {
  const words = melody.replace(/\d/g, (octave) => String(Number(octave) - 1)).match(/[^\s|]+/g) ?? [];
  return [...Array.from({ length: steps }, () => '.'), ...words].slice(0, words.length).join(' ');
}

/**
 * An AABA tune in quavers. The second verse has an echo and the last is doubled, the bridge has a groove of its own,
 * and each strain ends on a roll. The melody then rests for a verse, so that a long level does not wear it out.
 */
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
    drums: barsOf(lead)
      .map((_, bar, { length }) => (bar === length - 1 ? DRUM_ROLL : cycle(barsOf(drums), bar)))
      .join(' | '),
  });
  const plain = section(verse, groove);
  const [chords, melody] = verse;
  return {
    beatsPerMinute,
    stepsPerBeat: 2,
    order: 'AEBDR',
    sections: {
      A: plain,
      E: { ...plain, harmony: shadowOf(melody, ECHO_STEPS) },
      B: section(bridge, { ...groove, ...change }),
      D: { ...plain, harmony: shadowOf(melody, 0) },
      R: { ...plain, lead: accompany(chords, RESTING_FIGURE, 4) },
    },
  };
}
