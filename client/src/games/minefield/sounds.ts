import { BELL, hiss, PLUCK, phrase, REED, tone } from '../../audio/layers.ts';
import type { Effect, Tune } from '../../audio/sound.ts';

const KNOCK = tone({ wave: 'sine', volume: 0.45, hertz: 190, toHertz: 110, ring: 0.045 });

export const EFFECTS = {
  open: [tone({ ...PLUCK, hertz: 523, ring: 0.09 }), KNOCK, hiss({ volume: 0.12, ring: 0.01, filter: -4000 })],
  spread: [
    ...phrase({ ...PLUCK, volume: 0.5 }, 0.03, 'G4 C5 E5 G5'),
    KNOCK,
    hiss({ volume: 0.1, attack: 0.04, ring: 0.16, filter: -5000 }),
  ],
  flag: [
    tone({ ...PLUCK, hertz: 330, toHertz: 880, ring: 0.09 }),
    hiss({ volume: 0.4, ring: 0.03, filter: 1400 }),
    KNOCK,
  ],
  unflag: [tone({ ...PLUCK, volume: 0.6, hertz: 660, toHertz: 260, ring: 0.08 })],
  warning: phrase({ ...REED, hold: 0.025, ring: 0.02 }, 0.07, 'D4 D4'),
  blast: [
    hiss({ volume: 0.5, ring: 0.09 }),
    hiss({ volume: 1.5, ring: 0.4, filter: 1300 }),
    hiss({ volume: 2.2, attack: 0.03, ring: 0.95, filter: 320 }),
    tone({ wave: 'sine', volume: 0.9, hertz: 110, toHertz: 35, ring: 0.5 }),
  ],
  point: phrase({ ...BELL, volume: 0.35 }, 0.09, 'B5 E6'),
  thaw: [...phrase(BELL, 0.06, 'E6 A6'), hiss({ volume: 0.15, ring: 0.05, filter: -5000 })],
  cleared: [
    ...phrase(PLUCK, 0.07, 'A4 C#5 E5 A5 - E5 A5 - - - -'),
    ...phrase({ ...BELL, volume: 0.3 }, 0.07, '. . . C#6 . . E6 - - - -'),
  ],
  lastCall: phrase({ ...REED, volume: 0.3, filter: 2600 }, 0.13, 'A5 E5 A5 E5'),
  tick: [tone({ ...PLUCK, hertz: 1319, ring: 0.06 }), KNOCK],
} as const satisfies Record<string, Effect>;

/** Slow and spare, in A minor, to think over. */
export const TUNE: Tune = {
  beatsPerMinute: 80,
  stepsPerBeat: 2,
  order: 'AABA',
  sections: {
    A: {
      lead: `E5 - - . . . B4 C5 | A4 - - - . . . . | . . C5 - E5 - G5 - | D5 - - - . . . . |
             E5 - - . . . G5 A5 | F5 - - E5 - - . . | . . D5 - C5 - B4 - | A4 - - - . . . .`,
      harmony: `. . A3 . . E4 . . | . . C4 . . E4 . . | . . G3 . . E4 . . | . . B3 . . D4 . . |
                . . A3 . . E4 . . | . . A3 . . F4 . . | . . G#3 . . E4 . . | . . A3 . C4 . E4 .`,
      bass: `A2 - - - - - . . | F2 - - - - - . . | C3 - - - - - . . | G2 - - - - - . . |
             A2 - - - - - . . | D2 - - - - - . . | E2 - - - - - . . | A2 - - - . . E2 .`,
      drums: 'k . . . h . . . | . . . . h . . h',
    },
    B: {
      lead: `A5 - - - G5 - F5 - | E5 - - - - - . . | F5 - - - E5 - D5 - | C5 - - - - - . . |
             D5 - - F5 - - A5 - | G5 - - E5 - - C5 - | B4 - - - D5 - F5 - | E5 - - - - - . .`,
      harmony: `C4 - - - - - . . | G3 - - - C4 - . . | A3 - - - - - . . | E4 - - - A3 - . . |
                F4 - - - - - . . | E4 - - - - - . . | D4 - - - - - . . | G#3 - - - B3 - . .`,
      bass: `F2 - - - . . F2 . | C2 - - - . . C3 . | D2 - - - . . D3 . | A2 - - - . . A2 . |
             Bb2 - - - . . Bb2 . | C3 - - - . . C3 . | B2 - - - . . B2 . | E2 - - - E2 - . .`,
      drums: 'k . . h . . h .',
    },
  },
};
