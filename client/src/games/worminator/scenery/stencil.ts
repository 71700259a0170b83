import { Bitmap } from '../art/bitmap.ts';
import type { Colour } from '../art/colour.ts';
import { times, wrap } from '../art/lists.ts';
import { hash, swell } from '../art/noise.ts';

/** A layer of a backdrop, about its horizon. It repeats sideways. */
export const LAYER = { left: 0, top: -288, width: 512, height: 384 } as const;

const RIM_PIXELS = 2;

export interface Inks {
  body: Colour;
  /** The side that faces the light. */
  lit: Colour;
  /** Windows, lamps and embers. */
  glow: Colour;
}

/** Cuts flat silhouettes that wrap round at the layer's sides. Heights count up from the horizon. */
export class Stencil {
  readonly bitmap = new Bitmap(LAYER);
  readonly inks: Inks;
  private draws: number;

  constructor(inks: Inks, seed: number) {
    this.inks = inks;
    this.draws = seed * 1000;
  }

  /** The next of a fixed run of whole numbers. */
  between(least: number, most: number): number {
    return least + Math.floor(hash(this.draws++) * (most - least + 1));
  }

  /** Calls `draw` at `count` places along the layer, each up to `slack` from an even spacing. */
  spread(count: number, slack: number, draw: (x: number, index: number) => void): void {
    const start = this.between(0, LAYER.width);
    for (const index of times(count)) {
      draw(start + Math.round((index * LAYER.width) / count) + this.between(-slack, slack), index);
    }
  }

  /** Its top left is at `x`, `top`, and it reaches down. */
  rect(x: number, top: number, width: number, height: number, colour = this.inks.body): void {
    const left = wrap(Math.round(x), LAYER.width);
    this.bitmap.fill(colour, left, -top, width, height);
    if (left + width > LAYER.width) this.bitmap.fill(colour, left - LAYER.width, -top, width, height);
  }

  /** A block that stands on the bottom of the layer, lit from the left. */
  tower(x: number, top: number, width: number): void {
    this.rect(x, top, width, LAYER.height);
    this.rect(x, top, Math.ceil(width / 10), LAYER.height, this.inks.lit);
    this.rect(x, top, width, 1, this.inks.lit);
  }

  /** A form that is alike to left and right. `radiusAt` is asked from 0, at its top, to 1, at its bottom. */
  lathe(x: number, top: number, height: number, radiusAt: (down: number) => number, flat?: Colour): void {
    for (const row of times(Math.round(height))) {
      const radius = Math.round(radiusAt((row + 0.5) / height));
      this.rect(x - radius, top - row, radius * 2, 1, flat);
      if (!flat) this.rect(x - radius, top - row, Math.ceil(radius * 0.55), 1, this.inks.lit);
    }
  }

  disc(x: number, y: number, radiusX: number, radiusY = radiusX, flat = this.inks.body): void {
    this.lathe(x, y + radiusY, radiusY * 2, (down) => radiusX * Math.sqrt(1 - (down * 2 - 1) ** 2), flat);
  }

  /** A disc with a bright rim towards the light. */
  puff(x: number, y: number, radiusX: number, radiusY = radiusX): void {
    this.disc(x, y, radiusX, radiusY, this.inks.lit);
    this.disc(x + 1, y - 2, radiusX - 1, radiusY - 1);
  }

  line(fromX: number, fromY: number, toX: number, toY: number, width = 1, colour = this.inks.body): void {
    const steps = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1));
    for (const step of times(steps + 1)) {
      this.rect(fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps, width, width, colour);
    }
  }

  /** Rolling ground, with `bumps` rises across the layer. */
  ridge(base: number, rise: number, bumps: number, roughness = 0, { body, lit } = this.inks): void {
    const { pixels } = this.bitmap;
    const salt = this.between(0, 99);
    for (const x of times(LAYER.width)) {
      const at = (count: number) => swell((x * count) / LAYER.width, salt + count, count);
      const top = Math.round(base + at(bumps) * rise + at(64) * roughness);
      const first = this.bitmap.indexOf(x, -top);
      for (let index = first; index < pixels.length; index += LAYER.width) {
        pixels[index] = index < first + RIM_PIXELS * LAYER.width ? lit : body;
      }
    }
  }

  /** A roof of rock or flesh that hangs down to about `height`. */
  roof(height: number, sag: number, bumps: number): void {
    for (const x of times(LAYER.width)) {
      const low = height - swell((x * bumps) / LAYER.width, height, bumps) * sag;
      this.rect(x, -LAYER.top, 1, -LAYER.top - low);
    }
  }

  /** A grid of windows, of which about one in `odds` is lit. */
  windows(x: number, top: number, width: number, height: number, odds: number): void {
    for (let down = 0; down < height; down += 8) {
      for (let across = 0; across + 3 <= width; across += 6) {
        this.rect(x + across, top - down, 3, 4, this.between(1, odds) === 1 ? this.inks.glow : this.inks.lit);
      }
    }
  }
}
