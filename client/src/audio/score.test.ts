import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LOBBY_TUNE } from './lobby-sounds.ts';
import { readTune } from './score.ts';
import type { Section } from './sound.ts';

const read = (section: Section, order = 'A') =>
  readTune({ beatsPerMinute: 60, stepsPerBeat: 1, sections: { A: section }, order });

test('notes are held, rested and pitched as written', () => {
  expect(read({ lead: 'A4 - | . - A#3 Bb3' })).toEqual({
    seconds: 6,
    notes: [
      { channel: 'lead', hertz: 440, at: 0, seconds: 2 },
      { channel: 'lead', hertz: expect.closeTo(233.08), at: 4, seconds: 1 },
      { channel: 'lead', hertz: expect.closeTo(233.08), at: 5, seconds: 1 },
    ],
  });
});

test('a short channel repeats to the length of its section, and sections follow in order', () => {
  const { notes } = read({ bass: 'C2 - - -', drums: 'k .' }, 'AA');
  expect(notes.filter(({ channel }) => channel === 'drums').map(({ at }) => at)).toEqual([0, 2, 4, 6]);
});

test.each([
  [{ lead: 'C4 . H4' }, 'A', 'Section A, lead, step 3: "H4" is not a note'],
  [{ drums: 'k C4' }, 'A', 'Section A, drums, step 2: "C4" is not a drum'],
  [{ lead: 'C4' }, 'AB', 'a section "B" that it does not have'],
  [{ lead: '. .' }, 'A', 'no notes'],
])('a mistake in %j, played %s, is named', (section, order, message) => {
  expect(() => read(section, order)).toThrow(message);
});

test('any text gives notes inside the loop, or an error that names the step', () => {
  const word = fc.oneof(fc.constantFrom('C4', 'F#2', '-', '.', '|'), fc.string({ maxLength: 2 }));
  const outcomeOf = (words: string[]) => {
    try {
      const { notes, seconds } = read({ lead: words.join(' '), drums: 'k' });
      return notes.every((note) => note.at + note.seconds <= seconds);
    } catch (error) {
      return /lead, step \d+/.test(String(error));
    }
  };
  fc.assert(fc.property(fc.array(word), outcomeOf), { seed: 1 });
});

test("the lobby's tune lasts at least 45 s", () => {
  expect(readTune(LOBBY_TUNE).seconds).toBeGreaterThanOrEqual(45);
});
