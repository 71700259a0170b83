import type { Grid } from '#shared/games/mango/grid.ts';
import { ParticleSystem } from '../../../render/particle-system.ts';
import { isMotionReduced } from '../../../settings.ts';
import { dazedFace, teeth } from '../art/cast.ts';
import type { Painter } from './painter.ts';
import type { Shot } from './shot.ts';
import { distanceBetween, type FloorPoint, headingFrom } from './sight.ts';
import { VIEWS } from './views.ts';

/** The shares are of its whole time: when the teeth meet, and when they start to shrink away. */
const BITE = { seconds: 0.55, meetsAt: 0.22, leavesAt: 0.7, gape: 0.75, height: 0.42, size: 1.1 };
/** In squares and seconds. A face must outrun whoever has bitten it off, or they would not see it go. */
const FLIGHT = { speed: 5.2, rise: 1.9, gravity: -3.2, drag: 1.1, life: 1.6, height: 0.45, spin: 9, shrinksFor: 0.3 };
const SWALLOW_SECONDS = 0.45;
const MOST_AT_ONCE = 24;
/** In the first person, a face or a set of teeth that is any nearer would fill the screen. */
const TOO_NEAR = { face: 0.45, teeth: 1 };
const BOUNCE = { vertical: 0.6, horizontal: 0.6 };

/** One creature eating another. */
export interface Meal {
  place: FloorPoint;
  /** The way on the map that the eater came in, in radians. */
  heading: number;
  /** The id of the eater's body. */
  eater: number;
  colours: { eater: string; victim: string };
}

/** The sight of a catch: teeth that snap shut, an eater who swells, and the victim's face flying off. */
export class Moments {
  private readonly bites = new ParticleSystem<string>(MOST_AT_ONCE);
  private readonly faces = new ParticleSystem<string>(MOST_AT_ONCE);
  /** By body. */
  private readonly ateAt = new Map<number, number>();
  private seconds = 0;

  add({ place, heading, eater, colours }: Meal): void {
    this.ateAt.set(eater, this.seconds);
    this.bites.add({ ...place, y: BITE.height, life: BITE.seconds }, colours.eater);
    const { speed, rise, gravity, drag, life, height } = FLIGHT;
    const flight = { vx: Math.cos(heading) * speed, vy: rise, vz: Math.sin(heading) * speed, gravity, drag };
    this.faces.add({ ...place, y: height, life, bounces: true, ...(!isMotionReduced() && flight) }, colours.victim);
  }

  /** From 0 to 1, and back, just after a creature has eaten. */
  swellOf(body: number): number {
    const progress = (this.seconds - (this.ateAt.get(body) ?? -SWALLOW_SECONDS)) / SWALLOW_SECONDS;
    return progress < 1 ? Math.sin(progress * Math.PI) : 0;
  }

  advance(elapsedSeconds: number, grid: Grid): void {
    this.seconds += elapsedSeconds;
    this.bites.advance(elapsedSeconds);
    const isSolidAt = (x: number, y: number, z: number) => y < 0.25 || !grid.isFloor(Math.floor(x), Math.floor(z));
    this.faces.advance(elapsedSeconds, { isSolidAt, keptSpeed: BOUNCE });
  }

  draw(painter: Painter, shot: Shot): void {
    const { actorSize, lean } = VIEWS[shot.view];
    const isInEye = (place: FloorPoint, near: number) =>
      shot.view === 'firstPerson' && distanceBetween(place, shot.eye) < near;
    const toCamera = (place: FloorPoint) =>
      shot.view === 'firstPerson' ? headingFrom(place, shot.eye) : shot.yaw + Math.PI;

    this.bites.forEachShown(({ x, y, z, look }, progress) => {
      if (isInEye({ x, z }, TOO_NEAR.teeth)) return;
      const open = Math.max(0, 1 - (progress / BITE.meetsAt) ** 3) * BITE.gape;
      const size = BITE.size * actorSize * Math.min(1, (1 - progress) / (1 - BITE.leavesAt));
      const pose = { x, z, yaw: toCamera({ x, z }), size, lean: lean * 1.4 };
      painter.draw(teeth, { ...pose, y: y * actorSize + open * 0.2, nod: open }, look);
      painter.draw(teeth, { ...pose, y: y * actorSize - open * 0.1, nod: -open, roll: Math.PI }, look);
    });
    this.faces.forEachShown(({ x, y, z, age, life, look }) => {
      if (isInEye({ x, z }, TOO_NEAR.face)) return;
      const size = actorSize * Math.min(1, (life - age) / FLIGHT.shrinksFor);
      const roll = isMotionReduced() ? 0 : age * FLIGHT.spin;
      painter.draw(dazedFace, { x, y: y * actorSize, z, yaw: toCamera({ x, z }), roll, size, lean: lean * 1.8 }, look);
    });
  }
}
