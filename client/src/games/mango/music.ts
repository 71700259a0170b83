import type { WorldId } from '#shared/games/mango/maze.ts';
import type { Tune } from '../../audio/sound.ts';
import { remember } from '../../remember.ts';

const METRE = { beatsPerMinute: 120, stepsPerBeat: 2, order: 'AABA' };

export const TUNES = {
  /** A calypso in C. */
  caribbean: {
    ...METRE,
    sections: {
      A: {
        lead: `E5 . G5 E5 . C5 D5 E5 | F5 . A5 F5 . . C5 . | D5 . G5 D5 . B4 C5 D5 | E5 - C5 G4 - . . . |
               E5 . G5 E5 . C6 B5 A5 | A5 . F5 D5 . . F5 A5 | G5 . E5 . F5 D5 . B4 | C5 - - . G4 . C5 .`,
        harmony: `. E4 . G4 . E4 . G4 | . F4 . A4 . F4 . A4 | . D4 . G4 . D4 . F4 | . E4 . G4 . E4 . G4 |
                  . E4 . G4 . E4 . A4 | . F4 . A4 . F4 . A4 | . E4 . G4 . D4 . F4 | . E4 . G4 . E4 . .`,
        bass: `C3 - . E3 - . G2 . | F2 - . A2 - . C3 . | G2 - . B2 - . D3 . | C3 - . G2 - . E2 . |
               C3 - . E3 - . A2 . | D3 - . A2 - . F2 . | G2 - . G2 - . B2 . | C3 - . G2 C3 . . .`,
        drums: 'k . h s k . s h | k . h s k h s .',
      },
      B: {
        lead: `A5 - - F5 - - C5 . | B4 D5 G5 - - F5 E5 D5 | G5 - - E5 - - B4 . | C5 E5 A5 - - G5 F5 E5 |
               F5 . F5 A5 . F5 D5 . | E5 . E5 G5 . E5 C5 . | D5 . F#5 A5 . C6 A5 F#5 | G5 - . G5 F5 . D5 .`,
        harmony: `A4 - - C4 - - F4 - | G4 - - B3 - - D4 - | G4 - - B3 - - E4 - | A4 - - C4 - - E4 - |
                  . D4 . F4 . D4 . F4 | . C4 . E4 . C4 . E4 | . D4 . F#4 . D4 . F#4 | . D4 . G4 . B3 . .`,
        bass: `F2 - . F2 - . A2 . | G2 - . G2 - . D3 . | E2 - . E2 - . G2 . | A2 - . A2 - . E2 . |
               D3 - . A2 - . D3 . | C3 - . G2 - . C3 . | D3 - . A2 - . F#2 . | G2 - . G2 A2 . B2 .`,
        drums: 'k h h s k h s h',
      },
    },
  },
  /** A conveyor belt in A minor. */
  industrial: {
    ...METRE,
    sections: {
      A: {
        lead: `A4 . . C5 . E5 . D5 | . C5 . A4 - . G4 A4 | A4 . . C5 . F5 . E5 | . D5 . B4 - . G4 . |
               A4 . . C5 . E5 . A5 | . G5 . E5 - . D5 E5 | F5 . E5 . D5 . C5 . | B4 - - G#4 - - E4 .`,
        harmony: `E4 A3 E4 A3 E4 A3 E4 C4 | E4 A3 E4 A3 E4 A3 E4 C4 | F4 A3 F4 A3 F4 A3 F4 C4 | D4 G3 D4 G3 D4 G3 D4 B3 |
                  E4 A3 E4 A3 E4 A3 E4 C4 | E4 G3 E4 G3 E4 G3 E4 C4 | F4 A3 F4 A3 F4 A3 D4 A3 | E4 G#3 E4 G#3 E4 G#3 D4 B3`,
        bass: `A2 A2 . A2 . A2 G2 . | A2 A2 . A2 . E2 G2 . | F2 F2 . F2 . F2 E2 . | G2 G2 . G2 . D2 G2 . |
               A2 A2 . A2 . A2 B2 . | C3 C3 . C3 . G2 C3 . | D3 D3 . D3 . A2 F2 . | E2 E2 . E2 . E2 G#2 .`,
        drums: 'k h s h k k s h | k h s h k h s s',
      },
      B: {
        lead: `D5 - - - F5 - A5 - | G5 - - - D5 - B4 - | E5 - - - G5 - C6 - | A5 - - - F5 - C5 - |
               D5 F5 B5 - . A5 F5 D5 | E5 G#5 B5 - . G#5 E5 D5 | C5 - E5 - A5 - C6 - | B5 - G#5 - E5 - . .`,
        harmony: `F4 . F4 . A4 . F4 . | D4 . D4 . G4 . D4 . | E4 . E4 . G4 . E4 . | F4 . F4 . A4 . F4 . |
                  D4 . D4 . F4 . D4 . | E4 . E4 . G#4 . E4 . | E4 . E4 . A4 . E4 . | E4 . D4 . B3 . G#3 .`,
        bass: `D2 D3 D2 D3 D2 D3 E2 F2 | G2 G3 G2 G3 G2 G3 A2 B2 | C2 C3 C2 C3 C2 C3 D2 E2 | F2 F3 F2 F3 F2 F3 G2 A2 |
               B2 . B2 . F2 . B2 . | E2 . E2 . B2 . E2 . | A2 . A2 . E2 . A2 . | E2 E2 E2 . E2 . G#2 .`,
        drums: 'k h k h s h k h',
      },
    },
  },
  /** On tiptoe, in D minor. */
  mines: {
    ...METRE,
    sections: {
      A: {
        lead: `D5 . F5 . A5 . G#5 A5 | F5 . D5 . A4 - . . | Bb4 . D5 . G5 . F#5 G5 | E5 . C#5 . A4 - . . |
               D5 . F5 . A5 . D6 . | C6 . Bb5 A5 G5 . D5 . | F5 . E5 D5 E5 . C#5 . | D5 - . A4 D5 . . .`,
        harmony: `. F4 . F4 . F4 . F4 | . F4 . F4 . D4 . F4 | . G4 . G4 . D4 . G4 | . E4 . E4 . G4 . E4 |
                  . F4 . F4 . F4 . A4 | . G4 . G4 . Bb4 . G4 | . F4 . F4 . G4 . E4 | . F4 . F4 . D4 . .`,
        bass: `D2 . A2 . D3 . A2 . | D2 . A2 . F2 . A2 . | G2 . D3 . Bb2 . G2 . | A2 . E2 . A2 . C#3 . |
               D3 . A2 . F2 . D2 . | G2 . D2 . G2 . Bb2 . | A2 . A2 . E2 . A2 . | D2 . A2 . D2 . . .`,
        drums: 'k . h . s . h h | k . h . s h . h',
      },
      B: {
        lead: `A5 - - G5 F5 - C5 - | E5 - - F5 G5 - . . | G5 - - F5 D5 - Bb4 - | C#5 - - D5 E5 - . . |
               F5 A5 . F5 D5 F5 . D5 | Bb4 D5 . F5 Bb5 - . . | G#5 . F5 . D5 . B4 . | A4 . C#5 . E5 . A5 .`,
        harmony: `C4 F4 A4 F4 C4 F4 A4 F4 | C4 E4 G4 E4 C4 E4 G4 E4 | Bb3 D4 G4 D4 Bb3 D4 G4 D4 | A3 C#4 E4 C#4 A3 C#4 G4 E4 |
                  A3 D4 F4 D4 A3 D4 F4 D4 | Bb3 D4 F4 D4 Bb3 D4 F4 D4 | B3 D4 F4 D4 B3 D4 F4 D4 | A3 . E4 . C#4 . A3 .`,
        bass: `F2 - - . C3 - F2 . | C2 - - . G2 - C3 . | G2 - - . D2 - G2 . | A2 - - . E2 - A2 . |
               D2 - - . A2 - D3 . | Bb2 - - . F2 - Bb2 . | G#2 . G#2 . B2 . G#2 . | A2 . G2 . F2 . E2 .`,
        drums: 'k . . h s . h .',
      },
    },
  },
} as const satisfies Record<WorldId, Tune>;

/** While anyone has ShmixGum: a scamper up and down in E. */
export const FRENZY = {
  beatsPerMinute: 168,
  stepsPerBeat: 2,
  order: 'AAB',
  sections: {
    A: {
      lead: 'E5 G#5 B5 G#5 E5 G#5 B5 E6 | D6 B5 A5 F#5 D5 F#5 A5 D6 | C6 G5 E5 G5 C6 G5 E5 C5 | B4 D#5 F#5 B5 . B5 A5 F#5',
      harmony: '. B4 . B4 . B4 . B4 | . A4 . A4 . A4 . A4 | . G4 . G4 . G4 . G4 | . F#4 . F#4 . D#4 . F#4',
      bass: 'E2 E3 E2 E3 E2 E3 E2 E3 | D2 D3 D2 D3 D2 D3 D2 D3 | C2 C3 C2 C3 C2 C3 C2 C3 | B2 . B2 . B2 A2 G2 F#2',
      drums: 'k h s h k h s s',
    },
    B: {
      lead: 'A5 . A5 C#6 . A5 E5 . | B5 . B5 D#6 . B5 F#5 . | C6 . C6 E6 . C6 G5 . | D6 C6 B5 A5 G5 F#5 E5 D#5',
      harmony: 'E4 . E4 . E4 . C#4 . | F#4 . F#4 . F#4 . D#4 . | G4 . G4 . G4 . E4 . | A4 . F#4 . D4 . B3 .',
      bass: 'A2 A2 . A2 A2 . E2 . | B2 B2 . B2 B2 . F#2 . | C3 C3 . C3 C3 . G2 . | D3 . D3 . B2 . B2 .',
      drums: 'k h s k k h s h',
    },
  },
} as const satisfies Tune;

/** The finale takes a world's own tune this fast. */
const FINALE_BEATS_PER_MINUTE = 156;

const hurried = remember((world: WorldId): Tune => ({ ...TUNES[world], beatsPerMinute: FINALE_BEATS_PER_MINUTE }));

export function tuneOf(world: WorldId, isFinale: boolean): Tune {
  return isFinale ? hurried(world) : TUNES[world];
}
