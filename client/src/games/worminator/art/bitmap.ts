import { type Colour, mix, pack } from './colour.ts';
import { type Area, placeSprite, type Style, type Surface } from './surface.ts';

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

  draw(sprite: Bitmap, x: number, y: number, style: Style = {}): void {
    const { left, top, width, height } = placeSprite(sprite, x, y, style);
    const right = Math.min(left + width, this.left + this.width);
    const bottom = Math.min(top + height, this.top + this.height);
    const source = (offset: number, shown: number, size: number, scale = 1) =>
      Math.floor((((scale < 0 ? shown - 1 - offset : offset) + 0.5) * size) / shown);
    for (let row = Math.max(top, this.top); row < bottom; row++) {
      const rowStart = source(row - top, height, sprite.height, style.scaleY) * sprite.width;
      for (let column = Math.max(left, this.left); column < right; column++) {
        const colour = sprite.pixels[rowStart + source(column - left, width, sprite.width, style.scaleX)];
        if (colour) this.blend(this.indexOf(column, row), colour, style);
      }
    }
  }

  fill(colour: Colour, x: number, y: number, width: number, height: number, style?: Style): void {
    const left = Math.max(Math.round(x), this.left);
    const right = Math.min(Math.round(x) + Math.round(width), this.left + this.width);
    const bottom = Math.min(Math.round(y) + Math.round(height), this.top + this.height);
    for (let row = Math.max(Math.round(y), this.top); row < bottom && left < right; row++) {
      const start = this.indexOf(left, row);
      if (!style) this.pixels.fill(colour, start, start + right - left);
      else for (let index = start; index < start + right - left; index++) this.blend(index, colour, style);
    }
  }

  private blend(index: number, colour: Colour, { opacity = 1, paint = colour, glows }: Style): void {
    const share = (opacity * (colour >>> 24)) / 255;
    const under = this.pixels[index] ?? 0;
    if (glows) {
      const add = (shift: number) => Math.min(255, ((under >> shift) & 255) + ((paint >> shift) & 255) * share);
      this.pixels[index] = under && pack(add(0), add(8), add(16), under >>> 24);
    } else if (share === 1) this.pixels[index] = paint;
    else this.pixels[index] = mix(under || paint & 0xffffff, paint | 0xff000000, share);
  }
}

/** Makes each result once, when it is first asked for. Art is built this way, so that loading never freezes the page. */
export function remember<Keys extends (string | number | boolean)[], Made>(
  make: (...keys: Keys) => Made,
): (...keys: Keys) => Made {
  const made = new Map<string, Made>();
  return (...keys) => {
    const key = keys.join();
    if (!made.has(key)) made.set(key, make(...keys));
    return made.get(key) as Made;
  };
}
