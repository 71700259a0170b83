import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { Placed, Stage } from '#shared/games/worminator/stage.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { FIXTURES, type FixtureId } from '#shared/games/worminator/tables/fixtures.ts';
import { TILE_IDS, TILES, type Tile, type TileId, Way } from '#shared/games/worminator/tables/tiles.ts';
import { SUBPIXELS, TILE, TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { CYAN, FIRE, GOLD, INK, PINK, TOXIC } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { among, times } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Surface } from '../art/surface.ts';
import { areaOf } from './objects.ts';

// What an author is shown of the things and tiles that are unseen in play.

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

/** A player sees only what these give off. */
const UNSEEN_SOURCES: FixtureId[] = ['sparks', 'drips', 'smoke', 'fireworks', 'bottleRockets'];

/** Whether only an author sees it. */
export function isMarker(thing: Placed): boolean {
  if (thing.family === 'actor') return Boolean(ACTORS[thing.kind].isMarker);
  if (thing.family === 'pickup') return false;
  return UNSEEN_SOURCES.includes(thing.kind) || Boolean(FIXTURES[thing.kind].isMarker);
}

/** A labelled frame round something that a player does not see. */
export function drawMarker(surface: Surface, thing: Placed): void {
  const { left, top, width, height } = areaOf(thing);
  const colour = among([CYAN[2], PINK[2], GOLD[2], FIRE[2]], hash(thing.kind.length));
  surface.fill(colour, left, top, width, height, { opacity: 0.14 });
  for (const y of [top, top + height - 1]) surface.fill(colour, left, y, width, 1);
  for (const x of [left, left + width - 1]) surface.fill(colour, x, top, 1, height);
  const name = (thing.object.tag ?? thing.kind).toUpperCase().slice(0, 14);
  surface.draw(labelSprite(name, colour, 1), left + width / 2, top + 8);
}
