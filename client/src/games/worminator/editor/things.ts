import { type Placed, placeObject } from '#shared/games/worminator/stage.ts';
import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Thing } from '../../../editor/model/draft.ts';
import type { Surface } from '../art/surface.ts';
import { drawMarker, isMarker } from '../picture/markers.ts';
import { drawPlaced } from '../picture/objects.ts';
import { heroSprite } from '../sprites/hero.ts';
import { HERO_SIZE, objectOf, START } from './draft.ts';
import { roleOf } from './placing.ts';

const placements = new WeakMap<Thing, Placed>();

export function drawThing(surface: Surface, thing: Thing, theme: ThemeId, showsMarkers: boolean): void {
  if (thing.kind === START) {
    const [x, y] = [thing.x + HERO_SIZE.width / 2, thing.y + HERO_SIZE.height];
    surface.draw(heroSprite('worminator', 0, 'stand', 0, 0), x * TILE_PIXELS, y * TILE_PIXELS);
    return;
  }
  const placed = placements.get(thing) ?? placeObject(objectOf(thing), 0);
  placements.set(thing, placed);
  if (!isMarker(placed)) drawPlaced(surface, theme, placed);
  // A sprite keeps its own size, so a frame shows how far an exit or a teleporter has been stretched.
  const isStretched = thing.width !== undefined && roleOf(thing) !== 'door';
  if (showsMarkers && (isMarker(placed) || isStretched)) drawMarker(surface, placed);
}
