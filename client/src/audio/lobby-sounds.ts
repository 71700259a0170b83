import type { Effect, Tune } from './sound.ts';

// Columns: volume, randomness, hertz, attack, sustain, release, shape, curve, slide, slide change, jump, jump time,
// repeat time.
export const LOBBY_EFFECTS = {
  click: [
    [0.5, 0, 880, 0, 0.005, 0.03, 1],
    [0.4, 0, 220, 0, 0.005, 0.04],
  ],
  join: [[0.7, 0, 523, 0.005, 0.1, 0.16, 1, 1, 0, 0, 261, 0.08]],
  leave: [[0.6, 0, 523, 0.005, 0.1, 0.16, 1, 1, 0, 0, -174, 0.08]],
  chat: [[0.45, 0, 1047, 0.003, 0.03, 0.09, 0, 1, 0, 0, 272, 0.04]],
  count: [
    [0.8, 0, 440, 0.004, 0.09, 0.1, 1],
    [0.15, 0, 440, 0.004, 0.05, 0.06, 5],
  ],
  go: [
    [0.8, 0, 880, 0.004, 0.2, 0.3, 1],
    [0.18, 0, 440, 0.004, 0.15, 0.25, 5],
  ],
  win: [
    [0.7, 0, 523, 0.005, 0.4, 0.45, 1, 1, 0, 0, 261, 0.12],
    [0.5, 0, 659, 0.005, 0.45, 0.5, 1, 1, 0, 0, 388, 0.24],
  ],
  lose: [
    [0.7, 0, 330, 0.01, 0.3, 0.4, 1, 1, 0, 0, -68, 0.18],
    [0.5, 0, 165, 0.01, 0.35, 0.45, 1, 1, 0, 0, -55, 0.36],
  ],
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
