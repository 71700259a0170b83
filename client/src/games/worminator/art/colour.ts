import { PALETTE } from '../../../palette.ts';

/** A pixel as it lies in memory: red in the lowest byte, opacity in the highest. 0 is clear. */
export type Colour = number;

/** Dark to light, with cool shadows and warm lights. */
export type Ramp = readonly [dark: Colour, shade: Colour, base: Colour, light: Colour];

export function rgb(hex: string): Colour {
  const value = Number.parseInt(hex.slice(1), 16);
  return pack(value >> 16, (value >> 8) & 255, value & 255, 255);
}

export function pack(red: number, green: number, blue: number, opacity: number): Colour {
  return (red | (green << 8) | (blue << 16) | (opacity << 24)) >>> 0;
}

export function cssOf(colour: Colour): string {
  return `rgb(${colour & 255} ${(colour >> 8) & 255} ${(colour >> 16) & 255})`;
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const rest = 1 - share;
  return pack(
    (from & 255) * rest + (to & 255) * share + 0.5,
    ((from >> 8) & 255) * rest + ((to >> 8) & 255) * share + 0.5,
    ((from >> 16) & 255) * rest + ((to >> 16) & 255) * share + 0.5,
    (from >>> 24) * rest + (to >>> 24) * share + 0.5,
  );
}

/** Adds a share of a light. */
export function brighten(colour: Colour, light: Colour, share: number): Colour {
  const add = (shift: number) => Math.min(255, ((colour >> shift) & 255) + ((light >> shift) & 255) * share);
  return pack(add(0), add(8), add(16), colour >>> 24);
}

/** From 0 to 255, as the eye sees it. */
export function brightnessOf(colour: Colour): number {
  return (colour & 255) * 0.3 + ((colour >> 8) & 255) * 0.59 + ((colour >> 16) & 255) * 0.11;
}

export function colours(hexes: string): Colour[] {
  return hexes.split(' ').map(rgb);
}

export function ramp(hexes: string): Ramp {
  const [dark = 0, shade = 0, base = 0, light = 0] = colours(hexes);
  return [dark, shade, base, light];
}

export function mixRamp([dark, shade, base, light]: Ramp, to: Colour, share: number): Ramp {
  return [mix(dark, to, share), mix(shade, to, share), mix(base, to, share), mix(light, to, share)];
}

export const INK = rgb(PALETTE.ink);
export const WHITE = rgb('#ffffff');

const COOL = rgb('#241a4a');
const WARM = rgb('#fff6d8');

/** The ramp whose base is this colour, such as a seat's. */
export function rampAround(base: Colour): Ramp {
  return [mix(base, COOL, 0.65), mix(base, COOL, 0.3), base, mix(base, WARM, 0.55)];
}

export const SOIL = ramp('#33202e #5c3836 #8a5a3e #b98a56');
export const GRASS = ramp('#1f4a45 #2f7d4a #62b34f #bfe36e');
export const STEEL = ramp('#2c2f4a #505a7a #8a97b0 #d2dce6');
export const FLESH = ramp('#6e2a52 #b84f6e #ee8a8a #ffcdb2');
export const FIRE = ramp('#8f2436 #e0502e #ffa23a #fff2b0');
export const IRON = ramp('#1c1a2e #2f3049 #4b5170 #7a84a3');
export const RED = ramp('#5a1634 #a3223c #e5403f #ff9478');
export const GOLD = ramp('#7a3f2a #c9822b #ffc53d #fff2b0');
export const BLUE = ramp('#1f2a6b #2c55b8 #4a94f0 #a8e0ff');
export const CYAN = ramp('#17506b #2492a8 #4fd6d0 #d0fff0');
export const TOXIC = ramp('#1d5a3a #3aa62f #8fe83a #eaff9a');
export const PURPLE = ramp('#331d5c #6236a0 #a062d8 #e0b0f5');
export const PINK = ramp('#7a1f66 #cc3a96 #ff72c0 #ffd0ea');
export const OLIVE = ramp('#262e2c #44552f #74853c #b3bb62');
export const BONE = ramp('#6b5a6e #b0a094 #e6dcc0 #fffaea');
export const SNOW = ramp('#5a6ea8 #9ab4dc #dcecf8 #ffffff');
export const TAN = ramp('#6a3838 #b06e4a #e2a56a #ffdca0');
export const RUST = ramp('#40202e #7d3a30 #bd6234 #eda058');
