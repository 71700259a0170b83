import { brighten, type Colour, mix } from './colour.ts';
import { type Area, PLAIN, placeSprite, type Style, type Surface } from './surface.ts';

const OPAQUE = 0xff000000;

/** Pixels in memory. Coordinates count from its anchor, such as the spot between a sprite's feet. */
export class Bitmap implements Area, Surface {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint32Array<ArrayBuffer>;

  constructor({ left, top, width, height }: Area) {
    this.left = left;
    this.top = top;
    this.width = width;
    this.height = height;
    this.pixels = new Uint32Array(width * height);
  }

  /** Red, green, blue and opacity, as a canvas, a texture and a PNG want them. */
  get bytes(): Uint8ClampedArray<ArrayBuffer> {
    return new Uint8ClampedArray(this.pixels.buffer);
  }

  /** -1 outside. */
  indexOf(x: number, y: number): number {
    const column = x - this.left;
    const row = y - this.top;
    return column < 0 || row < 0 || column >= this.width || row >= this.height ? -1 : row * this.width + column;
  }

  get(x: number, y: number): Colour {
    const index = this.indexOf(x, y);
    return index < 0 ? 0 : (this.pixels[index] ?? 0);
  }

  set(x: number, y: number, colour: Colour): void {
    const index = this.indexOf(x, y);
    if (index >= 0) this.pixels[index] = colour;
  }

  get isBlank(): boolean {
    for (let index = 0; index < this.pixels.length; index++) if (this.pixels[index]) return false;
    return true;
  }

  draw(sprite: Bitmap, x: number, y: number, style = PLAIN): void {
    const { left, top, width, height } = placeSprite(sprite, x, y, style);
    const { scaleX = 1, scaleY = 1, opacity = 1, paint = 0, glows = false } = style;
    const right = Math.min(left + width, this.left + this.width);
    const bottom = Math.min(top + height, this.top + this.height);
    const isPlain = opacity === 1 && !paint && !glows;
    for (let row = Math.max(top, this.top); row < bottom; row++) {
      const from = sourceOf(row - top, height, sprite.height, scaleY) * sprite.width;
      const to = (row - this.top) * this.width - this.left;
      for (let column = Math.max(left, this.left); column < right; column++) {
        const colour = sprite.pixels[from + sourceOf(column - left, width, sprite.width, scaleX)];
        if (!colour) continue;
        if (isPlain && colour >= OPAQUE) this.pixels[to + column] = colour;
        else this.blend(to + column, paint || colour, (opacity * (colour >>> 24)) / 255, glows);
      }
    }
  }

  fill(colour: Colour, x: number, y: number, width: number, height: number, style?: Style): void {
    const left = Math.max(Math.round(x), this.left);
    const right = Math.min(Math.round(x) + Math.round(width), this.left + this.width);
    const bottom = Math.min(Math.round(y) + Math.round(height), this.top + this.height);
    const { opacity = 1, glows = false } = style ?? PLAIN;
    for (let row = Math.max(Math.round(y), this.top); row < bottom && left < right; row++) {
      const start = this.indexOf(left, row);
      if (!style) this.pixels.fill(colour, start, start + right - left);
      else for (let index = start; index < start + right - left; index++) this.blend(index, colour, opacity, glows);
    }
  }

  private blend(index: number, colour: Colour, share: number, glows: boolean): void {
    const under = this.pixels[index] ?? 0;
    if (glows) this.pixels[index] = under && brighten(under, colour, share);
    else this.pixels[index] = mix(under || colour & ~OPAQUE, colour | OPAQUE, share);
  }
}

/** Which of a sprite's `size` pixels shows at `offset`, when it is drawn `shown` pixels long. */
function sourceOf(offset: number, shown: number, size: number, scale: number): number {
  return scale === 1 ? offset : Math.floor((((scale < 0 ? shown - 1 - offset : offset) + 0.5) * size) / shown);
}
