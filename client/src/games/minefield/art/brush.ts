import { type Random, randomBetween } from '#shared/engine/random.ts';
import type { Pen } from '../../../ui/elements.ts';

/** Paints in whole pixels only, which a canvas's own paths would blur. */
export class Brush {
  readonly pen: Pen;
  readonly width: number;
  readonly height: number;
  private readonly random: Random;

  constructor(pen: Pen, random: Random) {
    this.pen = pen;
    this.width = pen.canvas.width;
    this.height = pen.canvas.height;
    this.random = random;
  }

  dip(colour: string, opacity = 1): void {
    this.pen.fillStyle = colour;
    this.pen.globalAlpha = opacity;
  }

  between(least: number, most: number): number {
    return randomBetween(this.random, Math.round(least), Math.round(most));
  }

  box(x: number, y: number, width: number, height: number): void {
    this.pen.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
  }

  oval(x: number, y: number, radius: number, radiusY = radius): void {
    for (let row = -Math.round(radiusY); row <= radiusY; row++) {
      const half = Math.round(radius * Math.sqrt(Math.max(0, 1 - (row / (radiusY + 0.4)) ** 2)));
      this.box(x - half, y + row, 2 * half + 1, 1);
    }
  }

  /** A triangle that stands on `base`. */
  spire(x: number, base: number, halfWidth: number, height: number): void {
    for (let row = 0; row < height; row++) {
      const half = Math.round((halfWidth * row) / height);
      this.box(x - half, base - height + row, 2 * half + 1, 1);
    }
  }

  /** Fills everything below a skyline. */
  ridge(topAt: (x: number) => number): void {
    for (let x = 0; x < this.width; x++) this.box(x, topAt(x), 1, this.height);
  }

  /** Visits places from one side to the other, at uneven gaps. */
  across(leastGap: number, mostGap: number, paint: (x: number) => void): void {
    for (let x = this.between(0, leastGap) / 2; x < this.width + leastGap; x += this.between(leastGap, mostGap)) {
      paint(Math.round(x));
    }
  }

  /** Visits one place in every `area` pixels, down to `bottom`. */
  sprinkle(area: number, bottom: number, paint: (x: number, y: number) => void): void {
    for (let count = 0; count < (this.width * bottom) / area; count++) {
      paint(this.between(0, this.width), this.between(0, bottom));
    }
  }

  /** A smooth wander between -1 and 1 that never visibly repeats. */
  wander(wavelength: number): (x: number) => number {
    const phase = this.between(0, 1000);
    return (x) => 0.65 * Math.sin(phase + x / wavelength) + 0.35 * Math.sin(phase * 2 + (x * 2.3) / wavelength);
  }
}
