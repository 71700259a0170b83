import { Bitmap } from './bitmap.ts';
import { around } from './circle.ts';
import { type Colour, INK, mix, type Ramp } from './colour.ts';
import { type Area, widen } from './surface.ts';

/** A ramp is shaded by the part's form. A single colour is laid flat. */
export type Material = Ramp | Colour;

type Shade = 0 | 1 | 2 | 3;
/** Whether the point lies in a part. */
type Outline = (x: number, y: number) => boolean;
type Shading = (x: number, y: number) => Shade;
type Bounds = readonly [left: number, top: number, right: number, bottom: number];

/** How dark a line a part leaves on the parts behind it. */
const SEAM_DARKNESS = 0.5;

const squared = (x: number, y: number) => x * x + y * y;

/** Light comes from the top left. `x` and `y` run from -1 to 1 across a rounded form. */
function roundShade(x: number, y: number): Shade {
  const light = -0.42 * x - 0.62 * y + 0.66 * Math.sqrt(Math.max(0, 1 - x * x - y * y));
  return light > 0.9 ? 3 : light > 0.28 ? 2 : light > -0.3 ? 1 : 0;
}

function bevel(covers: Outline, depth: number): Shading {
  return (x, y) => {
    if (!covers(x, y - 1)) return 3;
    if (!covers(x, y + 1)) return depth > 1 ? 0 : 1;
    if (!covers(x - 1, y)) return 3;
    return covers(x + 1, y) && covers(x, y + depth) ? 2 : 1;
  };
}

/** Stacks shaded parts into a sprite, back to front. Sprites face right, and y grows downwards. */
export class Pen {
  private readonly sheet: Bitmap;
  private readonly shades: Uint8Array;
  private offsetX = 0;
  private offsetY = 0;
  private turns = 0;
  private isDyeing = false;
  /** No part reaches outside these, so `finish` need not search the whole sheet. */
  private readonly used = { left: 0, top: 0, right: 0, bottom: 0 };

  /** `reach` is how far from the anchor a part may lie. */
  constructor(reach: number) {
    this.sheet = new Bitmap({ left: -reach, top: -reach, width: reach * 2, height: reach * 2 });
    this.shades = new Uint8Array(this.sheet.pixels.length);
  }

  /** Draws with the anchor moved. */
  at(x: number, y: number, draw: () => void): void {
    this.offsetX += Math.round(x);
    this.offsetY += Math.round(y);
    draw();
    this.offsetX -= Math.round(x);
    this.offsetY -= Math.round(y);
  }

  /** Draws with every part turned clockwise about the anchor. The shapes turn, not their pixels, so edges stay clean. */
  turned(turns: number, draw: () => void): void {
    this.turns += turns;
    draw();
    this.turns -= turns;
  }

  /** Parts drawn in here only recolour what is there, and keep its shading: stripes, plates and stains. */
  dye(draw: () => void): void {
    this.isDyeing = true;
    draw();
    this.isDyeing = false;
  }

  /** A dyed rectangle. */
  band(material: Material, x: number, y: number, width: number, height: number): void {
    this.dye(() => this.box(material, x, y, width, height));
  }

  ball(material: Material, centreX: number, centreY: number, radiusX: number, radiusY = radiusX): void {
    this.part(
      material,
      [centreX - radiusX, centreY - radiusY, centreX + radiusX, centreY + radiusY],
      (x, y) => squared((x - centreX) / radiusX, (y - centreY) / radiusY) <= 1,
      (x, y) => roundShade((x - centreX) / radiusX, (y - centreY) / radiusY),
    );
  }

  /** The top half of a ball, standing on `baseY`. */
  dome(material: Material, centreX: number, baseY: number, radiusX: number, height: number): void {
    this.part(
      material,
      [centreX - radiusX, baseY - height, centreX + radiusX, baseY],
      (x, y) => y < baseY && squared((x - centreX) / radiusX, (y - baseY) / height) <= 1,
      (x, y) => roundShade((x - centreX) / radiusX, ((y - baseY) / height) * 1.3 + 0.4),
    );
  }

  ring(material: Material, centreX: number, centreY: number, radius: number, thickness: number): void {
    const covers: Outline = (x, y) => Math.abs(Math.sqrt(squared(x - centreX, y - centreY)) - radius) <= thickness / 2;
    const reach = radius + thickness;
    this.part(material, [centreX - reach, centreY - reach, centreX + reach, centreY + reach], covers, bevel(covers, 1));
  }

  /** `corner` pixels are cut off each corner. */
  box(material: Material, left: number, top: number, width: number, height: number, corner = 0): void {
    const covers: Outline = (x, y) => {
      const across = Math.min(x - left, left + width - x);
      const down = Math.min(y - top, top + height - y);
      return across > 0 && down > 0 && across + down > corner;
    };
    this.part(material, [left, top, left + width, top + height], covers, bevel(covers, height > 6 ? 2 : 1));
  }

  /** A cylinder lying down. */
  tube(material: Material, left: number, top: number, width: number, height: number): void {
    this.cylinder(material, [left, top, left + width, top + height], (_, y) => (y - top) / height);
  }

  /** A cylinder standing up. */
  post(material: Material, left: number, top: number, width: number, height: number): void {
    this.cylinder(material, [left, top, left + width, top + height], (x) => (x - left) / width);
  }

  /** A rod with round ends, from the first point to the second. */
  limb(material: Material, fromX: number, fromY: number, toX: number, toY: number, radius: number): void {
    const [spanX, spanY] = [toX - fromX, toY - fromY];
    const length = squared(spanX, spanY) || 1;
    const fromAxis = <Result>(x: number, y: number, use: (across: number, down: number) => Result) => {
      const share = Math.max(0, Math.min(1, ((x - fromX) * spanX + (y - fromY) * spanY) / length));
      return use((x - fromX - spanX * share) / radius, (y - fromY - spanY * share) / radius);
    };
    this.part(
      material,
      [
        Math.min(fromX, toX) - radius,
        Math.min(fromY, toY) - radius,
        Math.max(fromX, toX) + radius,
        Math.max(fromY, toY) + radius,
      ],
      (x, y) => fromAxis(x, y, squared) <= 1,
      (x, y) => fromAxis(x, y, roundShade),
    );
  }

  /** Rods from each point to the next. `points` is x, y, x, y and so on. */
  path(material: Material, radius: number, ...points: number[]): void {
    for (let index = 0; index + 3 < points.length; index += 2) {
      const [fromX = 0, fromY = 0, toX = 0, toY = 0] = points.slice(index);
      this.limb(material, fromX, fromY, toX, toY, radius);
    }
  }

  /** A polygon. `points` is x, y, x, y and so on. */
  shape(material: Material, ...points: number[]): void {
    const xs = points.filter((_, index) => index % 2 === 0);
    const ys = points.filter((_, index) => index % 2 === 1);
    const covers: Outline = (x, y) => {
      let isInside = false;
      for (let corner = 0, last = xs.length - 1; corner < xs.length; last = corner++) {
        const ax = xs[corner] ?? 0;
        const ay = ys[corner] ?? 0;
        const by = ys[last] ?? 0;
        if (ay > y !== by > y && x < ax + (((xs[last] ?? 0) - ax) * (y - ay)) / (by - ay)) isInside = !isInside;
      }
      return isInside;
    };
    const bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)] as const;
    this.part(material, bounds, covers, bevel(covers, bounds[3] - bounds[1] > 8 ? 2 : 1));
  }

  dot(colour: Colour, x: number, y: number, width = 1, height = 1): void {
    this.box(colour, x, y, width, height);
  }

  erase(x: number, y: number, width: number, height: number): void {
    this.sheet.fill(0, x + this.offsetX, y + this.offsetY, width, height);
  }

  /** Pixels placed one by one: rows parted by spaces, with a letter of `legend` for each colour. */
  grid(left: number, top: number, rows: string, legend: Record<string, Colour>): void {
    for (const [row, letters] of rows.split(/\s+/).entries()) {
      for (const [column, letter] of [...letters].entries()) {
        const colour = legend[letter];
        if (colour) this.dot(colour, left + column, top + row);
      }
    }
  }

  /** The sprite, cut to size, with a line round the whole unless `outline` is 0. */
  finish(outline: Colour): Bitmap {
    const { sheet } = this;
    const sprite = new Bitmap(widen(this.drawnArea(), outline ? 1 : 0));
    for (let y = sprite.top, index = 0; y < sprite.top + sprite.height; y++) {
      for (let x = sprite.left; x < sprite.left + sprite.width; x++, index++) {
        const colour = sheet.get(x, y);
        const isOutline =
          !colour &&
          outline &&
          (sheet.get(x - 1, y) || sheet.get(x + 1, y) || sheet.get(x, y - 1) || sheet.get(x, y + 1));
        sprite.pixels[index] = isOutline ? outline : colour;
      }
    }
    return sprite;
  }

  private drawnArea(): Area {
    const { sheet, used } = this;
    let [left, top, right, bottom] = [used.right, used.bottom, used.left, used.top];
    for (let y = used.top; y <= used.bottom; y++) {
      for (let x = used.left; x <= used.right; x++) {
        if (!sheet.get(x, y)) continue;
        left = Math.min(left, x);
        right = Math.max(right, x);
        top = Math.min(top, y);
        bottom = y;
      }
    }
    return { left, top, width: Math.max(1, right - left + 1), height: Math.max(1, bottom - top + 1) };
  }

  private cylinder(material: Material, bounds: Bounds, across: (x: number, y: number) => number): void {
    const [left, top, right, bottom] = bounds;
    this.part(
      material,
      bounds,
      (x, y) => x > left && x < right && y > top && y < bottom,
      (x, y) => {
        const share = across(x, y);
        return share < 0.1 ? 2 : share < 0.3 ? 3 : share < 0.62 ? 2 : share < 0.88 ? 1 : 0;
      },
    );
  }

  private part(material: Material, bounds: Bounds, covers: Outline, shading: Shading): void {
    if (this.turns === 0) {
      this.stamp(material, bounds, covers, shading);
      return;
    }
    const [cos, sin] = around(this.turns, 1);
    const [left, top, right, bottom] = bounds;
    const xs = [left, right].flatMap((x) => [x * cos - top * sin, x * cos - bottom * sin]);
    const ys = [left, right].flatMap((x) => [x * sin + top * cos, x * sin + bottom * cos]);
    this.stamp(
      material,
      [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)],
      (x, y) => covers(x * cos + y * sin, y * cos - x * sin),
      (x, y) => shading(x * cos + y * sin, y * cos - x * sin),
    );
  }

  private stamp(material: Material, [left, top, right, bottom]: Bounds, covers: Outline, shading: Shading): void {
    const { pixels } = this.sheet;
    const { used } = this;
    const isFlat = typeof material === 'number';
    used.left = Math.min(used.left, Math.floor(left) + this.offsetX);
    used.top = Math.min(used.top, Math.floor(top) + this.offsetY);
    used.right = Math.max(used.right, Math.ceil(right) + this.offsetX);
    used.bottom = Math.max(used.bottom, Math.ceil(bottom) + this.offsetY);
    for (let row = Math.floor(top) - 1; row <= bottom; row++) {
      for (let column = Math.floor(left) - 1; column <= right; column++) {
        const index = this.sheet.indexOf(column + this.offsetX, row + this.offsetY);
        if (index < 0) continue;
        const under = pixels[index];
        const x = column + 0.5;
        const y = row + 0.5;
        if (!covers(x, y)) {
          const isSeam =
            under && !isFlat && !this.isDyeing && (covers(x + 1, y) || covers(x - 1, y) || covers(x, y - 1));
          if (isSeam) this.darken(index, under);
        } else if (this.isDyeing) {
          if (under) pixels[index] = isFlat ? material : material[this.shades[index] as Shade];
        } else {
          const shade = isFlat ? 2 : shading(x, y);
          this.shades[index] = shade;
          pixels[index] = isFlat ? material : material[shade];
        }
      }
    }
  }

  private darken(index: number, colour: Colour): void {
    this.sheet.pixels[index] = mix(colour, INK, SEAM_DARKNESS);
    this.shades[index] = 0;
  }
}

export interface SketchOptions {
  reach?: number;
  outline?: Colour;
}

export function sketch(draw: (pen: Pen) => void, { reach = 48, outline = INK }: SketchOptions = {}): Bitmap {
  const pen = new Pen(reach);
  draw(pen);
  return pen.finish(outline);
}
