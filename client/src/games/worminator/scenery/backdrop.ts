import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { remember } from '../../../remember.ts';
import { Bitmap } from '../art/bitmap.ts';
import { colours, INK, mix, rgb, WHITE } from '../art/colour.ts';
import { times, wrap } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import { sketch } from '../art/pen.ts';
import type { Area, Surface } from '../art/surface.ts';
import { BACKDROPS } from './backdrops.ts';
import { clouds, type Skyline } from './skylines.ts';
import { type Inks, LAYER, Stencil } from './stencil.ts';

const DEPTHS = [0, 1, 2] as const;
/** How fast each layer scrolls, far to near, as a share of the camera's speed. */
const PARALLAX = [0.15, 0.35, 0.6];
/** How far the nearest horizon sinks between the bottom of a level and its top. */
const CLIMB_PIXELS = 110;
const SKY_STRIP = 64;
/** A sky is made this much taller at a time, so that a camera that zooms does not need a new one in every frame. */
const SKY_STEP = 32;
const STARS = 70;
const CLOUD_PIXELS_PER_SECOND = 3;
const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** From the zenith to the horizon. */
const skyStrip = remember((id: ThemeId, height: number) => {
  const keys = colours(BACKDROPS[id].sky);
  const bands = keys.flatMap((key, index) => [key, mix(key, keys[index + 1] ?? key, 0.5)]);
  const strip = new Bitmap({ left: 0, top: 0, width: SKY_STRIP, height });
  for (const y of times(height)) {
    const along = (y / height) * (bands.length - 1);
    const seam = ((along % 1) - 0.7) / 0.3;
    for (const x of times(SKY_STRIP)) {
      const band = Math.floor(along) + Number(seam * 16 > (BAYER[(y % 4) * 4 + (x % 4)] ?? 0));
      strip.set(x, y, bands[Math.min(band, bands.length - 1)] ?? 0);
    }
  }
  return strip;
});

const skyOver = (id: ThemeId, skyHeight: number) => skyStrip(id, Math.ceil(skyHeight / SKY_STEP) * SKY_STEP);

interface Layer {
  bitmap: Bitmap;
  /** Its first and last rows, which stretch to fill a tall view. */
  crown: Bitmap | null;
  foot: Bitmap | null;
}

function cutLayer(skyline: Skyline, inks: Inks, seed: number): Layer {
  const stencil = new Stencil(inks, seed);
  skyline(stencil);
  const { bitmap } = stencil;
  const rowAt = (y: number) => {
    const row = new Bitmap({ left: 0, top: 0, width: LAYER.width, height: 1 });
    row.draw(bitmap, 0, -y);
    return row.isBlank ? null : row;
  };
  return { bitmap, crown: rowAt(LAYER.top), foot: rowAt(LAYER.top + LAYER.height - 1) };
}

const layerOf = remember((id: ThemeId, depth: 0 | 1 | 2) => {
  const { inks, sky, layers, sheen = 0.14 } = BACKDROPS[id];
  const [body = 0, glow = 0] = [colours(inks)[depth], colours(inks)[3]];
  const lit = mix(body, mix(colours(sky)[3] ?? 0, glow, 0.3), sheen);
  const skyline: Skyline = (stencil) => {
    layers[depth](stencil);
    // Darker folds in the nearest layer, which show where the level has no floor.
    for (const fold of depth === 2 ? [1, 2, 3] : []) {
      const inks = { body: mix(body, INK, fold * 0.1), lit: mix(lit, INK, fold * 0.1), glow };
      stencil.ridge(-8 - fold * 24, 18, 9 - fold, 3, inks);
    }
  };
  return cutLayer(skyline, { body, lit, glow: mix(body, glow, 0.45 + depth * 0.12) }, depth + id.length);
});

const cloudLayer = remember((hex: string) =>
  cutLayer(clouds(190, 3), { body: rgb(hex), lit: mix(rgb(hex), WHITE, 0.12), glow: 0 }, 1),
);

const orbSprite = remember((hex: string, radius: number) =>
  sketch((pen) => pen.ball(rgb(hex), 0, 0, radius), { reach: radius + 1, outline: 0 }),
);

/** Makes the costly parts of a backdrop, one at each step. */
export function* backdropArt(id: ThemeId, skyHeight: number): Iterable<unknown> {
  const { clouds: cloudColour } = BACKDROPS[id];
  yield skyOver(id, skyHeight);
  for (const depth of DEPTHS) yield layerOf(id, depth);
  if (cloudColour) yield cloudLayer(cloudColour);
}

function drawLayer(
  surface: Surface,
  view: Area,
  { bitmap, crown, foot }: Layer,
  scroll: number,
  horizon: number,
): void {
  const top = Math.round(horizon) + LAYER.top;
  const bottom = top + LAYER.height;
  for (let x = view.left - wrap(Math.round(scroll), LAYER.width); x < view.left + view.width; x += LAYER.width) {
    surface.draw(bitmap, x, horizon);
    if (crown && top > view.top) surface.draw(crown, x, view.top, { scaleY: top - view.top });
    if (foot && bottom < view.top + view.height)
      surface.draw(foot, x, bottom, { scaleY: view.top + view.height - bottom });
  }
}

/** Where the viewer is: `travel` pixels along, and `altitude` from 0, at the level's bottom, to 1. */
export interface Vantage {
  travel: number;
  altitude: number;
  seconds: number;
}

const STILL: Vantage = { travel: 0, altitude: 0, seconds: 0 };

/** How far each ring of light reaches beyond a sun or a moon, and how much it shows. */
const HALOS = [
  { reach: 22, opacity: 0.07 },
  { reach: 9, opacity: 0.12 },
  { reach: 0, opacity: 1 },
];

/** `skyHeight` is how far below the top of the view the horizon lies. An overcast sky has no sun, moon or stars. */
export function drawSky(
  surface: Surface,
  id: ThemeId,
  view: Area,
  skyHeight: number,
  { travel, seconds } = STILL,
  isOvercast = false,
): void {
  const { hasStars, orb, clouds: cloudColour } = BACKDROPS[id];
  const horizon = view.top + skyHeight;
  const strip = skyOver(id, skyHeight);
  surface.fill(strip.get(0, strip.height - 1), view.left, horizon, view.width, view.height - skyHeight);
  for (let x = 0; x < view.width; x += SKY_STRIP) surface.draw(strip, view.left + x, horizon - strip.height);
  for (const star of times(hasStars && !isOvercast ? STARS : 0)) {
    const [x, y] = [view.left + hash(star, 1) * view.width, view.top + hash(star, 2) ** 2 * skyHeight];
    surface.fill(WHITE, x, y, 1, 1, { opacity: 0.45 + 0.3 * Math.sin(seconds + star) });
  }
  if (orb && !isOvercast) {
    const [colour, radius, height] = orb;
    for (const { reach, opacity } of HALOS) {
      surface.draw(orbSprite(colour, radius + reach), view.left + view.width * 0.27, horizon - height, { opacity });
    }
  }
  if (!cloudColour) return;
  const drift = travel * 0.06 + seconds * CLOUD_PIXELS_PER_SECOND;
  drawLayer(surface, view, cloudLayer(cloudColour), drift, horizon);
  if (isOvercast) drawLayer(surface, view, cloudLayer(cloudColour), drift * 1.5 + LAYER.width / 6, horizon - 24);
}

/** Far to near. `amid` draws whatever stands just in front of the furthest. */
export function drawSkylines(
  surface: Surface,
  id: ThemeId,
  view: Area,
  skyHeight: number,
  vantage = STILL,
  amid?: () => void,
): void {
  for (const depth of DEPTHS) {
    const pace = PARALLAX[depth] ?? 0;
    const horizon = view.top + skyHeight + depth * 6 + vantage.altitude * pace * CLIMB_PIXELS;
    drawLayer(surface, view, layerOf(id, depth), vantage.travel * pace, horizon);
    if (depth === 0) amid?.();
  }
}

export function drawBackdrop(surface: Surface, id: ThemeId, view: Area, skyHeight: number, vantage = STILL): void {
  drawSky(surface, id, view, skyHeight, vantage);
  drawSkylines(surface, id, view, skyHeight, vantage);
}
