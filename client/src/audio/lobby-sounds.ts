import { BELL, HORN, PLUCK, phrase, REED, tone } from './layers.ts';
import type { Effect, Tune } from './sound.ts';

export const LOBBY_EFFECTS = {
  join: phrase(PLUCK, 0.08, 'F4 A4 C5 -'),
  leave: phrase({ ...PLUCK, volume: 0.6 }, 0.09, 'C5 F4 -'),
  chat: phrase({ ...BELL, volume: 0.45, ring: 0.12 }, 0.05, 'C6 F6'),
  count: [tone({ ...PLUCK, hertz: 440, hold: 0.08, ring: 0.1 }), tone({ ...REED, volume: 0.12, hertz: 440 })],
  go: [
    tone({ ...PLUCK, hertz: 880, hold: 0.16, ring: 0.3 }),
    ...phrase(HORN, 0.1, 'A4 - - -'),
    ...phrase(HORN, 0.1, 'E5 - - -'),
  ],
  win: [
    ...phrase(HORN, 0.09, 'C5 C5 C5 F5 - . C5 A5 - - - - -'),
    ...phrase(PLUCK, 0.09, '. . . A4 - . . F5 - - - - -'),
    ...phrase({ ...PLUCK, volume: 0.5 }, 0.09, '. . . F3 - . . F3 - - - - -'),
  ],
  lose: [...phrase(REED, 0.2, 'A4 G4 F4 D4 - -'), ...phrase({ ...PLUCK, volume: 0.5 }, 0.2, 'F3 - . D3 - -')],
} as const satisfies Record<string, Effect>;

/** An easy stroll in F major, to talk over. */
export const LOBBY_TUNE: Tune = {
  beatsPerMinute: 96,
  stepsPerBeat: 2,
  order: 'AABA',
  sections: {
    A: {
      lead: `A4 - C5 - E5 - - C5 | D5 - - A4 - - . . | Bb4 - D5 - F5 - E5 D5 | C5 - - G4 - - . . |
             A4 - C5 - E5 - G5 - | F5 - - D5 - - A4 . | Bb4 - A4 G4 - - E4 G4 | F4 - - - - . . .`,
      harmony: `. A3 . C4 . E4 . C4 | . A3 . C4 . F4 . C4 | . Bb3 . D4 . F4 . D4 | . Bb3 . C4 . E4 . C4 |
                . A3 . C4 . E4 . C4 | . A3 . D4 . F4 . D4 | . Bb3 . D4 . Bb3 . C4 | . A3 . C4 . A3 . .`,
      bass: `F2 - - F2 . . C3 . | D2 - - D2 . . A2 . | G2 - - G2 . . D3 . | C2 - - C2 . . G2 . |
             A2 - - A2 . . E2 . | D2 - - D2 . . A2 . | G2 - - . C2 - - . | F2 - - C2 F2 - . .`,
      drums: 'k . h k s . h . | k . h . s . h h',
    },
    B: {
      lead: `F5 - - - D5 - Bb4 - | E5 - - - G5 - E5 - | C5 - - E5 - - A5 - | F5 - E5 D5 - - . . |
             D5 - - F5 - - Bb5 - | A5 - G5 F5 - - D5 - | G5 - - - F5 - D5 - | E5 - - - C5 - Bb4 -`,
      harmony: `D4 - - - F4 - - - | E4 - - - G4 - - - | E4 - - - C4 - - - | F4 - - - A3 - - - |
                Bb3 - - - D4 - - - | D4 - - - F4 - - - | B3 - - - D4 - - - | C4 - - - E4 - - -`,
      bass: `Bb2 - . Bb2 F2 - . . | C3 - . C3 G2 - . . | A2 - . A2 E2 - . . | D2 - . D2 A2 - . . |
             G2 - . G2 D2 - . . | Bb2 - . Bb2 F2 - . . | G2 - . G2 B2 - . . | C3 - G2 - E2 - C2 -`,
      drums: 'k . h . . . h . | k . h . s . h .',
    },
  },
};
