import type { Color } from 'three';
import { createRandom, type Random, randomBelow } from '#shared/engine/random.ts';
import { rgb } from './colours.ts';

export const TEXTURE_SIZE = 64;

type Shape = (x: number, y: number) => boolean;

/** Whatever runs off one edge comes back at the other, so every texture tiles. */
function addressOf(x: number, y: number): number {
  return ((Math.floor(y) & (TEXTURE_SIZE - 1)) * TEXTURE_SIZE + (Math.floor(x) & (TEXTURE_SIZE - 1))) * 4;
}

/** A texture, painted a pixel at a time with no smoothing. Its alpha says which pixels glow in the dark. */
export class Pixels {
  readonly data = new Uint8ClampedArray(TEXTURE_SIZE * TEXTURE_SIZE * 4);
  private readonly random: Random;
  private glow = 0;

  constructor(seed: string) {
    this.random = createRandom(seed);
  }

  between(least: number, most: number): number {
    return least + (randomBelow(this.random, 1000) / 1000) * (most - least);
  }

  glowing(paint: () => void): void {
    this.glow = 255;
    paint();
    this.glow = 0;
  }

  rect(x: number, y: number, width: number, height: number, colour: string, light = 1): void {
    const paint = rgb(colour);
    this.each(x, y, width, height, (at) => this.dab(at, paint, light));
  }

  /** Paints every pixel whose centre is in a shape. */
  fill(shape: Shape, colour: string, light = 1): void {
    const paint = rgb(colour);
    for (let y = 0; y < TEXTURE_SIZE; y++) {
      for (let x = 0; x < TEXTURE_SIZE; x++) if (shape(x + 0.5, y + 0.5)) this.dab(addressOf(x, y), paint, light);
    }
  }

  oval(x: number, y: number, radiusX: number, radiusY: number, colour: string, light = 1): void {
    for (let row = Math.floor(y - radiusY); row < y + radiusY; row++) {
      const half = Math.round(radiusX * Math.sqrt(Math.max(0, 1 - ((row + 0.5 - y) / radiusY) ** 2)));
      this.rect(x - half, row, half * 2, 1, colour, light);
    }
  }

  disc(x: number, y: number, radius: number, colour: string, light = 1): void {
    this.oval(x, y, radius, radius, colour, light);
  }

  /** Lightens or darkens what is there. */
  shade(x: number, y: number, width: number, height: number, light: number): void {
    this.each(x, y, width, height, (at) => {
      for (let channel = at; channel < at + 3; channel++) this.data[channel] = (this.data[channel] ?? 0) * light;
    });
  }

  /** A raised slab, lit from the top left. */
  block(x: number, y: number, width: number, height: number, colour: string, light = 1): void {
    this.rect(x, y, width, height, colour, light * 0.78);
    this.rect(x, y, width - 1, height - 1, colour, light * 1.14);
    this.rect(x + 1, y + 1, width - 2, height - 2, colour, light);
  }

  /** Wear, in small clumps. */
  mottle(count: number, strength: number): void {
    for (let clump = 0; clump < count; clump++) {
      const [x, y] = [this.between(0, TEXTURE_SIZE), this.between(0, TEXTURE_SIZE)];
      this.shade(x, y, this.between(2, 5), this.between(1, 3), 1 + this.between(-strength, strength));
    }
  }

  /** Darkens the lowest rows by steps, as a wall does towards the floor. */
  shadeFoot(rows: number): void {
    for (let row = 2; row <= rows; row += 2) this.shade(0, TEXTURE_SIZE - row, TEXTURE_SIZE, row, 0.92);
  }

  private dab(at: number, { r, g, b }: Readonly<Color>, light: number): void {
    this.data[at] = r * 255 * light;
    this.data[at + 1] = g * 255 * light;
    this.data[at + 2] = b * 255 * light;
    this.data[at + 3] = this.glow;
  }

  private each(x: number, y: number, width: number, height: number, visit: (at: number) => void): void {
    for (let row = 0; row + 1 <= height; row++) {
      for (let column = 0; column + 1 <= width; column++) visit(addressOf(x + column, y + row));
    }
  }
}
