import type { Section, Tune } from './sound.ts';

const CHANNELS = ['lead', 'harmony', 'bass', 'drums'] as const satisfies readonly (keyof Section)[];
type Channel = (typeof CHANNELS)[number];
export type PitchedChannel = Exclude<Channel, 'drums'>;
export type Drum = 'k' | 's' | 'h';

type Tone = { channel: PitchedChannel; hertz: number } | { channel: 'drums'; drum: Drum };

/** Times are in seconds from the start of the loop. */
export type Note = Tone & { at: number; seconds: number };

/** A tune, read: every note of one time round, in order. */
export interface Score {
  notes: Note[];
  seconds: number;
}

const HOLD = '-';
const REST = '.';
const NOTE_NAME = /^([A-G])([#b]?)([0-8])$/;
/** A letter's place in this string is its count of semitones above C. */
const LETTERS = 'C D EF G A B';
const CONCERT_A = { hertz: 440, semitonesAboveC0: 57 };
export const SEMITONES_PER_OCTAVE = 12;

/** Throws an error that says where, if anything is mistyped. */
export function readTune({ beatsPerMinute, stepsPerBeat, sections, order }: Tune): Score {
  if (!(beatsPerMinute > 0 && stepsPerBeat > 0)) throw new Error("A tune's beats and steps must be above 0.");
  const stepSeconds = 60 / beatsPerMinute / stepsPerBeat;
  const notes: Note[] = [];
  let firstStep = 0;
  for (const name of order.replace(/\s/g, '')) {
    const section = sections[name];
    if (!section) throw new Error(`The tune's order names a section "${name}" that it does not have.`);
    const length = Math.max(...CHANNELS.map((channel) => stepsOf(section[channel]).length));
    for (const channel of CHANNELS) {
      for (const { tone, step, steps } of readChannel(section, name, channel, length)) {
        notes.push({ ...tone, at: (firstStep + step) * stepSeconds, seconds: steps * stepSeconds });
      }
    }
    firstStep += length;
  }
  if (notes.length === 0) throw new Error('The tune has no notes.');
  return { notes: notes.sort((a, b) => a.at - b.at), seconds: firstStep * stepSeconds };
}

function stepsOf(pattern = ''): string[] {
  return pattern.match(/[^\s|]+/g) ?? [];
}

function readChannel(section: Section, name: string, channel: Channel, length: number) {
  const words = stepsOf(section[channel]);
  const played: { tone: Tone; step: number; steps: number }[] = [];
  for (let step = 0; step < length; step++) {
    const word = words[step % words.length] ?? REST;
    const last = played.at(-1);
    if (word === HOLD) {
      if (last && last.step + last.steps === step) last.steps++;
    } else if (word !== REST) {
      const tone = toneOf(word, channel);
      const wanted = channel === 'drums' ? 'a drum (k, s or h)' : 'a note such as C4, F#3 or Bb2';
      if (!tone) throw new Error(`Section ${name}, ${channel}, step ${step + 1}: "${word}" is not ${wanted}.`);
      played.push({ tone, step, steps: 1 });
    }
  }
  return played;
}

function toneOf(word: string, channel: Channel): Tone | null {
  if (channel === 'drums') return word === 'k' || word === 's' || word === 'h' ? { channel, drum: word } : null;
  const [, letter, accidental, octave] = NOTE_NAME.exec(word) ?? [];
  if (!letter) return null;
  const shift = Number(accidental === '#') - Number(accidental === 'b');
  const semitones = Number(octave) * SEMITONES_PER_OCTAVE + LETTERS.indexOf(letter) + shift;
  return { channel, hertz: CONCERT_A.hertz * 2 ** ((semitones - CONCERT_A.semitonesAboveC0) / SEMITONES_PER_OCTAVE) };
}
