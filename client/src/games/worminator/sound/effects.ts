import type { Effect } from '../../../audio/sound.ts';

/** A row of ZzFX parameters, with names for those that these sounds use. Times are in seconds. */
interface Voice {
  volume: number;
  hertz: number;
  attack?: number;
  hold?: number;
  release: number;
  wave?: keyof typeof WAVES;
  /** In 500 Hz a second. */
  slide?: number;
  /** The pitch steps by this many hertz after this long, and again each time if it `repeats`. */
  jump?: readonly [hertz: number, after: number];
  repeats?: boolean;
  noise?: number;
  warble?: number;
  /** A low-pass filter's corner. */
  muffle?: number;
}

const WAVES = { sine: 0, triangle: 1, saw: 2, hiss: 4, square: 5 };

function voice({
  volume,
  hertz,
  attack = 0.002,
  hold = 0,
  release,
  wave = 'sine',
  slide = 0,
  jump,
  repeats,
  noise = 0,
  warble = 0,
  muffle = 0,
}: Voice): number[] {
  const [step = 0, after = 0] = jump ?? [];
  const repeat = repeats ? after * 1.01 : 0;
  return [
    volume,
    0,
    hertz,
    attack,
    hold,
    release,
    WAVES[wave],
    1,
    slide,
    0,
    step,
    after,
    repeat,
    noise,
    warble,
    0,
    0,
    1,
    0,
    0,
    -muffle,
  ];
}

const click = (volume: number, hertz = 1800) => voice({ volume, hertz, release: 0.02, wave: 'hiss' });
const thump = (volume: number, hertz: number, release: number) =>
  voice({ volume, hertz, hold: 0.01, release, slide: -hertz / 800 / release });
const rush = (volume: number, muffle: number, release: number, attack = 0.002) =>
  voice({ volume, hertz: 400, attack, hold: release / 6, release, wave: 'hiss', muffle });
const sweep = (volume: number, from: number, to: number, release: number, wave: Voice['wave'] = 'triangle') =>
  voice({ volume, hertz: from, hold: release / 3, release, wave, slide: (to - from) / 500 / (release * 1.33) });
const chime = (volume: number, hertz: number, step: number, notes: number, beat = 0.06) =>
  voice({
    volume,
    hertz,
    hold: beat * (notes - 1),
    release: beat * 1.6,
    wave: 'triangle',
    jump: [step, beat],
    repeats: notes > 2,
  });

export const WEAPON_SOUNDS = {
  minigun: [click(0.22), rush(0.26, 1600, 0.05), thump(0.36, 150, 0.05)],
  plasmaBolts: [click(0.14), sweep(0.26, 1100, 380, 0.06, 'saw'), thump(0.25, 170, 0.04)],
  shotgun: [click(0.4), rush(0.6, 1500, 0.24), thump(0.65, 120, 0.18)],
  explosiveShells: [click(0.4), rush(0.6, 800, 0.3), thump(0.7, 95, 0.24)],
  rocketLauncher: [click(0.25), rush(0.45, 900, 0.35, 0.04), sweep(0.3, 90, 260, 0.25, 'saw')],
  microNukes: [rush(0.5, 600, 0.5, 0.05), sweep(0.35, 60, 420, 0.5, 'saw')],
  splitRockets: [rush(0.45, 1100, 0.35, 0.04), sweep(0.22, 100, 330, 0.3, 'saw'), sweep(0.22, 160, 70, 0.3, 'saw')],
  laser: [click(0.12), sweep(0.32, 1900, 300, 0.12, 'saw'), sweep(0.25, 950, 200, 0.12, 'sine')],
  flamethrower: [rush(0.36, 520, 0.15, 0.03), thump(0.14, 70, 0.1)],
  mortarCannon: [click(0.2, 700), sweep(0.7, 110, 330, 0.09, 'sine'), rush(0.3, 400, 0.12)],
  bfg: [rush(0.45, 700, 0.6), sweep(0.42, 520, 45, 0.7, 'saw'), thump(0.6, 80, 0.45)],
  minelayer: [click(0.3, 900), thump(0.4, 130, 0.06), chime(0.28, 1200, 0, 1)],
  walkingMines: [click(0.3, 900), thump(0.4, 130, 0.06), chime(0.28, 700, 160, 3, 0.05)],
  chainsaw: [
    voice({ volume: 0.3, hertz: 105, hold: 0.05, release: 0.04, wave: 'saw', noise: 0.4 }),
    rush(0.1, 2500, 0.06),
  ],
  railgun: [
    click(0.45),
    sweep(0.3, 3200, 180, 0.45, 'saw'),
    thump(0.65, 100, 0.3),
    sweep(0.16, 2400, 2200, 0.6, 'sine'),
  ],
  starduster: [chime(0.4, 880, 220, 7, 0.05), sweep(0.3, 300, 1400, 0.35, 'sine'), thump(0.4, 130, 0.15)],
  tank: [click(0.45), rush(0.65, 600, 0.4), thump(0.8, 75, 0.35)],
  turkey: [voice({ volume: 0.4, hertz: 520, hold: 0.1, release: 0.08, wave: 'saw', warble: 24, slide: -1 })],
} satisfies Record<string, Effect>;

export const SOUNDS = {
  jump: [sweep(0.3, 190, 480, 0.1)],
  land: [thump(0.35, 110, 0.06), rush(0.12, 500, 0.05)],
  splash: [rush(0.35, 1800, 0.25, 0.02), sweep(0.25, 250, 800, 0.1, 'sine')],
  spring: [sweep(0.45, 120, 900, 0.3), thump(0.35, 120, 0.08)],
  suck: [rush(0.3, 900, 0.3, 0.1), sweep(0.3, 200, 700, 0.3, 'sine')],
  warp: [chime(0.35, 300, 130, 8, 0.03), sweep(0.2, 1400, 300, 0.3, 'sine')],
  hatch: [click(0.3, 600), thump(0.5, 140, 0.1), sweep(0.25, 45, 95, 0.35, 'saw')],
  hurt: [sweep(0.45, 420, 130, 0.18, 'saw'), thump(0.5, 130, 0.1), click(0.25)],
  down: [chime(0.5, 440, -55, 6, 0.11), rush(0.4, 600, 0.4), thump(0.5, 90, 0.3)],
  revive: [chime(0.45, 392, 131, 5, 0.07)],
  cock: [
    click(0.28, 900),
    voice({ volume: 0.2, hertz: 320, hold: 0.05, release: 0.03, wave: 'square', jump: [160, 0.04] }),
  ],
  charge: [voice({ volume: 0.3, hertz: 70, attack: 0.8, hold: 0.2, release: 0.1, wave: 'saw', slide: 1 })],
  empty: [click(0.3, 1200), thump(0.2, 300, 0.02)],
  ping: [chime(0.4, 1175, 392, 2, 0.09)],
  fanfare: [chime(0.45, 523, 131, 5, 0.09), chime(0.3, 262, 65.5, 5, 0.09)],
  secret: [chime(0.4, 698, 175, 6, 0.07)],
  refuse: [voice({ volume: 0.22, hertz: 140, hold: 0.16, release: 0.06, wave: 'square', jump: [-30, 0.09] })],
  speak: [chime(0.25, 660, -110, 2, 0.04)],

  treat: [chime(0.35, 784, 392, 2, 0.045)],
  ammo: [click(0.25, 800), chime(0.3, 330, 110, 2, 0.05)],
  weapon: [click(0.3, 700), chime(0.45, 262, 131, 4, 0.07), thump(0.4, 110, 0.1)],
  heal: [sweep(0.35, 440, 880, 0.2, 'sine'), chime(0.2, 880, 220, 3)],
  key: [chime(0.45, 659, 165, 4, 0.08)],

  alert: [sweep(0.2, 600, 1100, 0.07)],
  bite: [click(0.4, 500), thump(0.35, 220, 0.05)],
  hop: [sweep(0.3, 110, 330, 0.14, 'sine')],
  burn: [rush(0.4, 450, 0.55, 0.06)],
  slam: [thump(0.75, 70, 0.28), rush(0.45, 400, 0.22), click(0.25, 500)],
  roar: [
    voice({ volume: 0.5, hertz: 85, attack: 0.08, hold: 0.5, release: 0.5, wave: 'saw', noise: 0.8, slide: -0.06 }),
    rush(0.35, 500, 0.8, 0.1),
  ],
  hit: [click(0.16, 1100), thump(0.25, 260, 0.03)],
  splat: [rush(0.4, 900, 0.12), sweep(0.45, 380, 70, 0.14, 'sine')],
  crunch: [rush(0.45, 2400, 0.16), sweep(0.25, 700, 90, 0.16, 'square'), thump(0.4, 110, 0.12)],
  ricochet: [sweep(0.1, 2600, 1500, 0.05, 'sine'), click(0.08)],
  zap: [sweep(0.26, 900, 260, 0.12, 'square')],
  crack: [click(0.3), rush(0.3, 2000, 0.07)],
  whoosh: [rush(0.36, 1000, 0.3, 0.05)],
  spit: [sweep(0.35, 240, 620, 0.08, 'sine'), rush(0.16, 1400, 0.06)],
  whistle: [sweep(0.2, 1700, 600, 1, 'sine')],

  blast: [click(0.3), rush(0.65, 550, 0.4), thump(0.7, 90, 0.3)],
  nuke: [click(0.4), rush(0.8, 320, 1.6), thump(0.85, 60, 1.2)],
  plasmaBlast: [rush(0.55, 900, 0.6), sweep(0.35, 900, 50, 0.6, 'saw'), thump(0.6, 80, 0.4)],
  crumble: [rush(0.4, 800, 0.18), thump(0.3, 150, 0.08)],
  door: [rush(0.22, 700, 0.5, 0.08), sweep(0.22, 70, 130, 0.55, 'saw'), click(0.25, 600)],
  lever: [click(0.35, 700), thump(0.4, 160, 0.06), chime(0.25, 523, 262, 2)],
  rumble: [rush(0.6, 140, 0.7, 0.15)],
  slowDown: [sweep(0.4, 600, 70, 0.45, 'sine'), rush(0.2, 500, 0.4)],
  speedUp: [sweep(0.35, 90, 650, 0.25, 'sine')],
} satisfies Record<string, Effect>;
