/** A row of ZzFX parameters, with names for those that these sounds use. Times are in seconds. */
interface Voice {
  volume: number;
  hertz: number;
  attack?: number;
  hold?: number;
  release: number;
  wave?: keyof typeof WAVES;
  /** Below 1, a sine grows squarer and brighter. */
  curve?: number;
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

const MIDDLE_C_HERTZ = 261.63;
const WAVES = { sine: 0, triangle: 1, saw: 2, hiss: 4, square: 5 };

export function voice({
  volume,
  hertz,
  attack = 0.002,
  hold = 0,
  release,
  wave = 'sine',
  curve = 1,
  slide = 0,
  jump,
  repeats,
  noise = 0,
  warble = 0,
  muffle = 0,
}: Voice): number[] {
  const [step = 0, after = 0] = jump ?? [];
  const repeat = repeats ? after * 1.01 : 0;
  const tone = [volume, 0, hertz, attack, hold, release, WAVES[wave], curve];
  const pitch = [slide, 0, step, after, repeat, noise, warble];
  // Bit crushing, echo, decay and tremolo are all off.
  return [...tone, ...pitch, 0, 0, 1, 0, 0, -muffle];
}

export const click = (volume: number, hertz = 1800) => voice({ volume, hertz, release: 0.02, wave: 'hiss' });
export const thump = (volume: number, hertz: number, release: number) =>
  voice({ volume, hertz, hold: 0.01, release, slide: -hertz / 800 / release });
export const rush = (volume: number, muffle: number, release: number, attack = 0.002) =>
  voice({ volume, hertz: 400, attack, hold: release / 6, release, wave: 'hiss', muffle });
export const sweep = (volume: number, from: number, to: number, release: number, wave: Voice['wave'] = 'triangle') =>
  voice({ volume, hertz: from, hold: release / 3, release, wave, slide: (to - from) / 500 / (release * 1.33) });
export const chime = (volume: number, hertz: number, step: number, notes: number, beat = 0.06) =>
  voice({
    volume,
    hertz,
    hold: beat * (notes - 1),
    release: beat * 1.6,
    wave: 'triangle',
    jump: [step, beat],
    repeats: notes > 2,
  });

// ZzFX cannot start a layer late. But a sine or a hiss is silent at 0 Hz, until its pitch jumps.
export const clickAt = (at: number, volume: number, muffle: number, release = 0.04) =>
  voice({ volume, hertz: 0, hold: at, release, wave: 'hiss', jump: [1800, at], muffle });

/** Notes that ring on, each `beat` after the last. They are in semitones above middle C. */
export function phrase(volume: number, beat: number, notes: readonly number[], ring = beat * 2.5): number[][] {
  return notes.map((semitones, index) => {
    const at = index * beat + 0.002;
    const jump = [MIDDLE_C_HERTZ * 2 ** (semitones / 12), at] as const;
    return voice({
      volume,
      hertz: 0,
      hold: at,
      release: index === notes.length - 1 ? ring * 2 : ring,
      curve: 0.6,
      jump,
    });
  });
}
