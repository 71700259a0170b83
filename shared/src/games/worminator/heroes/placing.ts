import { cueHero } from '../announce.ts';
import { overlap, type Point, standingBox } from '../box.ts';
import { roomNear } from '../physics.ts';
import { type Placed, type Stage, thingsNear } from '../stage.ts';
import { type Hero, NOBODY, type World } from '../state.ts';
import { HERO } from '../tables/hero.ts';
import type { Terrain } from '../terrain.ts';
import { FOOT_HULL, restingMotion } from './motion.ts';
import { spotBeside } from './side-by-side.ts';
import { leaveTank } from './tank.ts';

/** The other end of a tunnel, or where a teleporter sends heroes. */
export function farEndOf({ tagged }: Stage, fixture: Placed): Placed | undefined {
  const { to } = fixture.object;
  return to === undefined ? undefined : tagged.get(to)?.find((other) => other !== fixture);
}

/** Where a hero who is sent to a spot ends up. */
export function arrivalAt(terrain: Terrain, spot: Point): Point {
  return roomNear(terrain, spot, FOOT_HULL) ?? roomNear(terrain, terrain.stage.start, FOOT_HULL) ?? terrain.stage.start;
}

export function placeHero(world: World, hero: Hero, spot: Point): void {
  leaveTank(world, hero);
  const { x, y } = arrivalAt(world, spot);
  Object.assign(hero, restingMotion(x, y), { facing: hero.facing });
  hero.warps++;
  // A teleporter that it arrives in does not send it on.
  const box = standingBox(hero, HERO);
  const teleporters = thingsNear(world.stage, hero).filter(
    (thing) => thing.kind === 'teleporter' && overlap(box, thing),
  );
  hero.touching = teleporters.map(({ id }) => id);
}

/** Where a hero who is sent to a teammate ends up. One who rides or is in mid-air has no floor to share. */
export function spotBy(world: World, hero: Hero, teammate: Hero): Point {
  const hasFloor = teammate.gait === 'swim' || (teammate.isOnGround && teammate.footing === NOBODY);
  return hasFloor ? spotBeside(world, hero, teammate) : teammate;
}

/** Puts a hero at a start or a checkpoint, or beside whoever is already there. */
export function lineUp(world: World, hero: Hero, spot: Point): void {
  placeHero(world, hero, spotBeside(world, hero, arrivalAt(world, spot)));
}

export function warpHero(world: World, hero: Hero, spot: Point): void {
  cueHero(world, hero, 'warped');
  placeHero(world, hero, spot);
  cueHero(world, hero, 'warped');
}
