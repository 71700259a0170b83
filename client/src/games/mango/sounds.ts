import type { ItemId } from '#shared/games/mango/items.ts';
import { BELL, HORN, hiss, PLUCK, phrase, REED, tone } from '../../audio/layers.ts';
import type { Effect } from '../../audio/sound.ts';

const THUMP = tone({ wave: 'sine', volume: 0.8, hertz: 150, toHertz: 45, ring: 0.3 });
const BITE = hiss({ volume: 0.7, ring: 0.05, filter: 2200 });
const SOFT = { ...PLUCK, volume: 0.45 };
const CHIME = { ...BELL, volume: 0.35 };

export const EFFECTS = {
  /** A gulp, and the ring of a till. */
  chomp: [
    tone({ ...PLUCK, volume: 0.6, hertz: 392, toHertz: 660, ring: 0.11 }),
    tone({ ...BELL, volume: 0.2, hertz: 1568, ring: 0.09 }),
    hiss({ volume: 0.15, ring: 0.015, filter: -3000 }),
  ],
  rivalChomp: [tone({ ...SOFT, hertz: 262, toHertz: 440, ring: 0.09 })],
  /** Two notes that beat, with overtones that a phone's speaker can make. */
  hum: [
    tone({ wave: 'saw', volume: 0.4, hertz: 110, toHertz: 98, attack: 0.04, hold: 0.08, ring: 0.15, filter: 700 }),
    tone({ wave: 'square', volume: 0.2, hertz: 233, toHertz: 208, attack: 0.04, hold: 0.06, ring: 0.15, filter: 900 }),
  ],
  /** Teeth that meet, and a swallow. */
  gulp: [
    hiss({ volume: 0.35, attack: 0.06, ring: 0.03, filter: -2500 }),
    hiss({ volume: 0.9, at: 0.09, ring: 0.06, filter: 2600 }),
    tone({ wave: 'sine', volume: 0.6, hertz: 170, toHertz: 50, at: 0.09, ring: 0.18 }),
    tone({ ...PLUCK, volume: 0.55, hertz: 160, toHertz: 700, at: 0.2, hold: 0.06, ring: 0.1 }),
  ],
  /** Each catch of a chain plays it higher. */
  chain: phrase({ ...BELL, volume: 0.45, ring: 0.2 }, 0.065, '. . C5 E5 G5 C6 -'),
  multiplier: phrase({ ...PLUCK, volume: 0.55 }, 0.05, 'G4 C5 E5 G5 -'),
  /** Coins that pour. */
  payout: phrase({ ...CHIME, ring: 0.12 }, 0.04, 'E6 B6 G6 E7 B6 G6 B6 E7 - -'),
  /** A fanfare that ends on a wrong note: the lead is an honour and a danger. */
  crowned: phrase({ ...HORN, volume: 0.3 }, 0.09, 'C5 C5 G5 - F#5 - -'),
  /** A bell that is rung for the last lap. */
  finale: [...phrase(BELL, 0.09, 'A6 A6 A6 A6 A6 A6 - -'), ...phrase({ ...HORN, volume: 0.3 }, 0.18, 'A3 D4 E4 A4 -')],
  revived: phrase({ ...PLUCK, volume: 0.6 }, 0.07, 'C4 E4 G4 C5 E5 G5 C6 - -'),
  /** A hunting horn. */
  takeOver: phrase(HORN, 0.11, '. . G3 C4 . C4 E4 G4 - -'),
  caught: [BITE, THUMP, ...phrase({ ...REED, volume: 0.32, filter: 2000 }, 0.12, '. B4 Bb4 A4 G#4 - D4 - -')],
  /** For what the server has yet to confirm. It has no tune, so it says neither that it went well nor badly. */
  touch: [hiss({ volume: 0.6, ring: 0.07, filter: 1400 }), tone({ ...SOFT, hertz: 220, ring: 0.06 })],
  comeBack: phrase({ ...PLUCK, volume: 0.6 }, 0.07, 'G4 C5 G5 -'),
  teleport: [
    tone({ wave: 'sine', volume: 0.55, hertz: 300, toHertz: 1100, hold: 0.2, ring: 0.25, repeat: 0.075 }),
    hiss({ volume: 0.4, attack: 0.12, ring: 0.4, filter: 1500 }),
  ],
  bump: [THUMP, tone({ ...PLUCK, hertz: 260, toHertz: 480, hold: 0.04, ring: 0.22, repeat: 0.065 })],
  stock: [BITE, ...phrase(PLUCK, 0.06, 'D5 A5')],
  wearOff: phrase(SOFT, 0.09, 'G5 D5 G4'),
  refused: phrase({ ...REED, hold: 0.04, ring: 0.02 }, 0.1, 'A3 A3'),
  rubble: [
    hiss({ volume: 1.8, hold: 0.25, ring: 0.6, filter: 600, repeat: 0.11 }),
    ...[0.3, 0.47, 0.58, 0.8].map((at) => hiss({ volume: 0.6, ring: 0.05, filter: 2500, at })),
  ],
  tick: [tone({ ...PLUCK, hertz: 988, ring: 0.08 }), hiss({ volume: 0.2, ring: 0.01, filter: -3000 })],
  /** A dinner bell. */
  helping: [...phrase(BELL, 0.11, 'E6 C6 E6 C6 - -'), ...phrase(SOFT, 0.11, 'C5 . G4 C5 -')],
  postOpen: [...phrase(HORN, 0.1, 'G4 C5 E5 G5 - E5 G5 - - -'), ...phrase(SOFT, 0.1, '. . . C4 - . C4 - - -')],
} as const satisfies Record<string, Effect>;

/** Bonuses rise, and traps fall or go sour. */
export const ITEM_SOUNDS = {
  shmixGum: [
    ...phrase({ ...REED, filter: 2600, hold: 0.035, ring: 0.04 }, 0.06, 'C4 G4 C5 D4 A4 D5 E4 B4 E5 - -'),
    tone({ wave: 'sine', volume: 0.45, hertz: 98, toHertz: 260, hold: 0.4, ring: 0.2 }),
  ],
  life: phrase(PLUCK, 0.09, 'C5 E5 G5 . E5 C6 - -'),
  shield: [294, 440, 587].map((hertz) =>
    tone({ wave: 'sine', volume: 0.3, hertz, toHertz: hertz * 1.5, attack: 0.12, hold: 0.15, ring: 0.4 }),
  ),
  armaggedon: [
    hiss({ volume: 0.45, ring: 0.12 }),
    hiss({ volume: 1.3, ring: 0.55, filter: 1400 }),
    hiss({ volume: 2.2, attack: 0.05, hold: 0.15, ring: 0.95, filter: 280 }),
    tone({ wave: 'sine', volume: 0.8, hertz: 100, toHertz: 30, ring: 0.9 }),
  ],
  shockwave: [
    THUMP,
    tone({ wave: 'saw', volume: 0.6, hertz: 1100, toHertz: 90, ring: 0.45, filter: 3500 }),
    hiss({ volume: 0.5, attack: 0.05, ring: 0.4, filter: 1800 }),
  ],
  /** A clock that runs down. */
  stopTime: [
    ...phrase({ ...PLUCK, ring: 0.05 }, 0.05, 'E6 B5 . E6 . . B5 . . . . E6'),
    tone({ ...BELL, hertz: 659, at: 0.7, ring: 0.4 }),
  ],
  ultraPoints: phrase({ ...BELL, volume: 0.5, ring: 0.16 }, 0.055, 'B5 E6 . B5 E6 . E6 G#6 B6 - -'),
  frozen: [
    ...phrase(CHIME, 0.055, 'A6 E7 B6 F#7 C#7 E7 - - -'),
    hiss({ volume: 0.25, attack: 0.02, ring: 0.6, filter: -5500 }),
  ],
  highSpeed: [
    tone({ wave: 'saw', volume: 0.4, hertz: 150, toHertz: 1300, attack: 0.02, hold: 0.22, ring: 0.2, filter: 3000 }),
    hiss({ volume: 0.25, attack: 0.25, ring: 0.25, filter: -2500 }),
  ],
  luck: phrase({ ...CHIME, volume: 0.45, ring: 0.14 }, 0.035, 'G5 A5 C6 D6 E6 G6 A6'),
  /** A switch, and a generator that winds down. */
  night: [BITE, tone({ wave: 'saw', volume: 0.4, hertz: 440, toHertz: 50, hold: 0.2, ring: 0.7, filter: 1100 })],
  loseBonus: [
    ...phrase({ ...PLUCK, ring: 0.09 }, 0.07, 'E6 Bb5 E5 Bb4 E4'),
    tone({ ...PLUCK, hertz: 150, toHertz: 60, at: 0.38 }),
  ],
  /** Two pitches that change places. */
  invertKeys: [
    tone({ ...REED, volume: 0.2, hertz: 300, toHertz: 760, hold: 0.4, ring: 0.12 }),
    tone({ ...REED, volume: 0.2, hertz: 760, toHertz: 300, hold: 0.4, ring: 0.12 }),
  ],
  ceiling: [
    tone({ wave: 'sine', volume: 0.55, hertz: 280, toHertz: 1300, attack: 0.03, hold: 0.32, ring: 0.05 }),
    tone({ ...PLUCK, volume: 0.9, hertz: 340, toHertz: 90, at: 0.42 }),
  ],
  /** A foghorn. */
  deepFog: [131, 139].map((hertz) =>
    tone({ ...HORN, volume: 0.3, hertz, attack: 0.1, hold: 0.45, ring: 0.35, filter: 800 }),
  ),
  /** Paper, torn twice. */
  malusMap: [0, 0.2].map((at) =>
    hiss({ volume: 0.5, at, attack: 0.03, hold: 0.08, ring: 0.06, filter: -1800, repeat: 0.018 }),
  ),
  negativeBoxes: phrase({ ...HORN, hold: 0.1, filter: 1400 }, 0.18, 'Eb4 A3 -'),
  /** A padlock that snaps shut. */
  freeze: [
    BITE,
    hiss({ volume: 0.9, at: 0.11, ring: 0.06, filter: 3000 }),
    ...[311, 1245, 1710].map((hertz) => tone({ ...CHIME, hertz, at: 0.11 })),
  ],
  lowSpeed: phrase({ ...REED, filter: 1000 }, 0.07, 'G4 F#4 - F4 - - E4 - - - - -'),
  /** A die that rattles. */
  random: phrase({ ...PLUCK, ring: 0.04 }, 0.03, 'D6 A5 F6 . B5 . Eb6 . . G5'),
} as const satisfies Record<ItemId, Effect>;
