import type { Level } from '#shared/games/worminator/level/format.ts';
import { loadStage, type Stage } from '#shared/games/worminator/stage.ts';
import { SUBPIXELS, TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { Bitmap } from '../art/bitmap.ts';
import type { Area, Surface } from '../art/surface.ts';
import { drawBackdrop } from '../scenery/backdrop.ts';
import { Landscape } from '../scenery/landscape.ts';
import { type Plan, planOf } from '../scenery/plan.ts';
import { heroSprite } from '../sprites/hero.ts';
import { drawMarkers, isMarker } from './markers.ts';
import { drawPlaced } from './objects.ts';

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
