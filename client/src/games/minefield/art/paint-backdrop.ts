import { Color } from 'three';
import { createRandom } from '#shared/engine/random.ts';
import { makeCanvas } from '../../../ui/elements.ts';
import type { Backdrop } from './backdrops.ts';
import { Brush } from './brush.ts';
import { SKY_FEATURES } from './skies.ts';
import { TERRAINS } from './terrains.ts';

const SKY_BANDS = 9;
/** From far to near: how far down each layer stands, how large its things are, and how much haze lies before it. */
const LAYERS = [
  { down: 0.7, scale: 0.8, haze: 0.42 },
  { down: 0.81, scale: 1.1, haze: 0.15 },
  { down: 0.93, scale: 1.7, haze: 0 },
] as const;

const blend = (from: string, to: string, share: number) => new Color(from).lerp(new Color(to), share).getStyle();

/** A landscape in large pixels, to fit any shape of screen. */
export function paintBackdrop({ name, sky, land, light, features, ground }: Backdrop, width: number, height: number) {
  const brush = new Brush(makeCanvas(width, height), createRandom(name));
  const horizon = Math.round(height * LAYERS[0].down);
  paintSky(brush, sky, horizon);
  for (const feature of features) SKY_FEATURES[feature](brush, { horizon, light });
  LAYERS.forEach(({ down, scale, haze }, index) => {
    brush.dip(blend(land, sky[2], haze));
    TERRAINS[ground[index] ?? 'hills'](brush, { base: Math.round(height * down), scale, light });
  });
  return brush.pen.canvas;
}

function paintSky(brush: Brush, [top, middle, bottom]: Backdrop['sky'], horizon: number): void {
  for (let band = 0; band < SKY_BANDS; band++) {
    const share = (2 * band) / (SKY_BANDS - 1);
    const y = Math.round((horizon * band) / SKY_BANDS);
    brush.dip(share < 1 ? blend(top, middle, share) : blend(middle, bottom, (share - 1) ** 1.5));
    brush.box(0, y, brush.width, brush.height);
    for (let x = 0; x < brush.width; x++) brush.box(x, y - 1 - (x % 2), 1, 1);
  }
}
