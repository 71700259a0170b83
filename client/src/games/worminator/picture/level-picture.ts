import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { loadStage, type Stage } from '#shared/games/worminator/stage.ts';
import { TILE_IDS, TILES, type Tile, type TileId, Way } from '#shared/games/worminator/tables/tiles.ts';
import { SUBPIXELS, TILE, TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { Bitmap } from '../art/bitmap.ts';
import { GOLD, INK, TOXIC } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { times } from '../art/noise.ts';
import type { Area, Surface } from '../art/surface.ts';
import { drawBackdrop } from '../scenery/backdrop.ts';
import { Landscape } from '../scenery/landscape.ts';
import { type Plan, planOf } from '../scenery/plan.ts';
import { heroSprite } from '../sprites/hero.ts';
import { drawMarker, drawPlaced, isMarker } from './objects.ts';

/** Scenery goes behind pickups, and pickups behind enemies. */
const FAMILY_ORDER = ['fixture', 'pickup', 'actor'];

/** A level outside any match. */
export function stageOf(level: Level): Stage {
  return loadStage({ game: 'worminator', mode: '', levelId: '', level, options: {}, seats: [] });
}

/** Its cells before any trigger has run. */
export function untouchedPlan(stage: Stage): Plan {
  return planOf({ stage, state: { marks: [], broken: [], time: 0 } });
}

/** The outline of what only a tank feels, a column of pixels at a time. */
function drawTankTile(surface: Surface, { slope, stops }: Tile, x: number, y: number): void {
  const [left, right] = slope ?? [TILE, TILE];
  for (const across of times(TILE_PIXELS)) {
    const height = Math.ceil((left + ((right - left) * (across + 0.5)) / TILE_PIXELS) / SUBPIXELS);
    surface.fill(TOXIC[1], x + across, y + TILE_PIXELS - height, 1, stops === Way.Down ? 4 : height, { opacity: 0.7 });
  }
}

function labelOf(tile: TileId): string {
  const { waitTicks, isForTanks } = TILES[tile];
  if (waitTicks > 0) return (waitTicks / TICKS_PER_SECOND).toFixed(1).replace(/^0/, '');
  return isForTanks ? 'T' : tile.charAt(0).toUpperCase();
}

/** A tile that steers things but is unseen in play, from its cell's top left. */
export function drawMarkerTile(surface: Surface, tile: TileId, x: number, y: number): void {
  const { arrow, isForTanks } = TILES[tile];
  if (isForTanks) drawTankTile(surface, TILES[tile], x, y);
  else surface.fill(INK, x + 1, y + 1, TILE_PIXELS - 2, TILE_PIXELS - 2, { opacity: 0.45 });
  if (!arrow) {
    surface.draw(labelSprite(labelOf(tile), GOLD[2], 1), x + 8, y + 11);
    return;
  }
  const [across, down] = arrow;
  const dot = (dx: number, dy: number) => surface.fill(GOLD[2], x + 7 + dx, y + 7 + dy, 2, 2);
  for (const step of times(9)) dot(across * (step - 4), down * (step - 4));
  // Each barb runs back from the tip, an eighth of a turn off the shaft.
  for (const side of [-1, 1]) {
    const [backX, backY] = [Math.sign(down * side - across), Math.sign(-across * side - down)];
    for (const step of times(5)) dot(across * 4 + backX * step, down * 4 + backY * step);
  }
}

export function drawMarkers(surface: Surface, stage: Stage): void {
  for (const [cell, code] of stage.tiles.entries()) {
    const tile = TILE_IDS[code] ?? 'empty';
    if (TILES[tile].isMarker)
      drawMarkerTile(surface, tile, (cell % stage.width) * TILE_PIXELS, Math.floor(cell / stage.width) * TILE_PIXELS);
  }
  for (const thing of stage.placed.filter(isMarker)) drawMarker(surface, thing);
}

/** The objects that a player sees, and the hero at the start. */
export function drawObjects(surface: Surface, stage: Stage): void {
  for (const family of FAMILY_ORDER) {
    for (const thing of stage.placed)
      if (thing.family === family && !isMarker(thing)) drawPlaced(surface, stage.level.theme, thing);
  }
  surface.draw(heroSprite('worminator', 0, 'stand', 0, 0), stage.start.x / SUBPIXELS, stage.start.y / SUBPIXELS);
}

export interface PictureOptions {
  /** In pixels. The whole level, unless given. */
  area?: Area;
  /** Shows tracks, zones, secrets and what lies behind false walls. */
  showsMarkers?: boolean;
}

/** A level as it starts, with a pixel for each of the art's. It needs no browser. */
export function pictureOf(level: Level, { area, showsMarkers }: PictureOptions = {}): Bitmap {
  const stage = stageOf(level);
  const view = area ?? { left: 0, top: 0, width: level.width * TILE_PIXELS, height: level.height * TILE_PIXELS };
  const picture = new Bitmap(view);
  const landscape = new Landscape(untouchedPlan(stage));
  drawBackdrop(picture, level.backdrop, view, Math.round(view.height * 0.7));
  landscape.drawBack(picture, view, 0);
  drawObjects(picture, stage);
  landscape.drawFront(picture, view, () => (showsMarkers ? 0.45 : 1));
  if (showsMarkers) drawMarkers(picture, stage);
  return picture;
}

/** A copy that is `factor` times smaller, each pixel the mean of those that it stands for. */
export function shrink(picture: Bitmap, factor: number): Bitmap {
  const small = new Bitmap({
    left: 0,
    top: 0,
    width: Math.floor(picture.width / factor),
    height: Math.floor(picture.height / factor),
  });
  const [from, to] = [picture.bytes, small.bytes];
  for (let index = 0; index < to.length; index++) {
    const pixel = index >> 2;
    const first = (Math.floor(pixel / small.width) * picture.width + (pixel % small.width)) * factor * 4 + (index & 3);
    let sum = 0;
    for (let down = 0; down < factor; down++) {
      for (let across = 0; across < factor; across++) sum += from[first + (down * picture.width + across) * 4] ?? 0;
    }
    to[index] = sum / factor ** 2;
  }
  return small;
}
