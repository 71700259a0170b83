import { clamp } from '../../../engine/fixed.ts';
import { type Hull, moveAcross, moveVertically, stepOnGrid } from '../physics.ts';
import type { Motion } from '../state.ts';
import { RUN } from '../tables/hero.ts';
import { TILES, type Tile } from '../tables/tiles.ts';
import { type Terrain, tileAt } from '../terrain.ts';
import { cellOf, nearestLine, TILE } from '../units.ts';

// In a tube, a hero follows the arrow under the top left of the two by two cells that they are most nearly in.

type Heading = readonly [x: number, y: number];

/** Where the first arrow may be, from the hero's top left. The nearest come first. */
const IN_LINE: readonly Heading[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
  [2, 0],
  [0, 2],
];
const ASKEW: readonly Heading[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
const BODY: readonly Heading[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];

function tileFrom(terrain: Terrain, { x, y }: Motion, [across, down]: Heading): Tile {
  return tileAt(terrain, cellOf(x - TILE / 2) + across, cellOf(y - (3 * TILE) / 2) + down);
}

/** For a hero at a tube's mouth: towards its first arrow, or with none, onward. Null until they are lined up. */
export function headingIntoTube(terrain: Terrain, hero: Motion): Heading | null {
  const hasArrow = (offset: Heading) => tileFrom(terrain, hero, offset).arrow !== null;
  const [across, down] = IN_LINE.find(hasArrow) ?? [];
  if (across !== undefined && down !== undefined)
    return tileFrom(terrain, hero, [0, 0]).arrow ?? [Math.sign(across), Math.sign(down)];
  if (ASKEW.some(hasArrow) || (hero.vx === 0 && hero.vy === 0)) return null;
  return Math.abs(hero.vx) > Math.abs(hero.vy) ? [Math.sign(hero.vx), 0] : [0, Math.sign(hero.vy)];
}

export function enterTube(hero: Motion, [x, y]: Heading): void {
  hero.vx = x * RUN.tubeSpeed;
  hero.vy = y * RUN.tubeSpeed;
  hero.gait = 'tube';
  hero.isDucking = false;
}

/** Along the tube, or across it, towards the line of the grid. */
function tubeStep(coordinate: number, speed: number): number {
  if (speed !== 0) return stepOnGrid(coordinate, speed);
  return clamp(nearestLine(coordinate) * TILE - coordinate, -RUN.tubeSpeed, RUN.tubeSpeed);
}

/** The tube's end lets a hero go, and so does a wall that no arrow turns them from. */
export function rideTube(terrain: Terrain, hero: Motion, hull: Hull): void {
  const hitsWall = moveAcross(terrain, hero, hull, tubeStep(hero.x, hero.vx)) && hero.vx !== 0;
  const hitsFloor = moveVertically(terrain, hero, hull, tubeStep(hero.y, hero.vy), true) && hero.vy !== 0;
  const isOnCell = (hero.vx !== 0 && hero.x % TILE === 0) || (hero.vy !== 0 && hero.y % TILE === 0);
  const arrow = isOnCell ? tileFrom(terrain, hero, [0, 0]).arrow : null;
  const isAtEnd = isOnCell && BODY.some((offset) => tileFrom(terrain, hero, offset) === TILES.tubeOut);
  if (isAtEnd || (!arrow && (hitsWall || hitsFloor))) hero.gait = 'foot';
  else if (arrow) enterTube(hero, arrow);
}
