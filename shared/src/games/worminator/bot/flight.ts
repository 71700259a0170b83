import { glide } from '../actors/tracks.ts';
import { isWithin, type Point } from '../box.ts';
import { wholeBox } from '../combat/targets.ts';
import { Button } from '../controls.ts';
import { hasFallenOut, launch, moveHero, restingMotion } from '../heroes/motion.ts';
import { arrivalAt, farEndOf } from '../heroes/placing.ts';
import { touches } from '../heroes/touching.ts';
import { Mark, markOf } from '../marks.ts';
import { type Placed, thingsNear } from '../stage.ts';
import type { Actor, Motion } from '../state.ts';
import { HERO, JUMP } from '../tables/hero.ts';
import type { Terrain } from '../terrain.ts';
import { copyActor } from './fork.ts';
import { begin, buttonsFor, type Move, progressOf } from './moves.ts';

/** What came of trying a move with the real movement rules, and no enemies. */
export interface Flight {
  end: 'landed' | 'exited' | 'lost';
  hero: Motion;
  /** Copies, as they were at the end. */
  footings: Actor[];
  ticks: number;
  /** What it cost to work out, in steps of plain movement. */
  work: number;
  damage: number;
  wasAloft: boolean;
  /** It has been through a tunnel or a teleporter. */
  hasWarped: boolean;
  /** The pickups and fixtures touched on the way. */
  touched: Placed[];
}

export interface Trial {
  terrain: Terrain;
  from: Motion;
  footings: readonly Actor[];
  column: number;
  row: number;
  /** Whether a walk that has passed the middle of a tile has reached a new spot. */
  isNewSpot(flight: Flight): boolean;
  /** Told of each step, with the height before it. */
  watch?(flight: Flight, lastY: number): void;
}

/** Long enough for a tube across the largest level. */
const MOST_WORK = 2400;
/** Looking at this many things costs as much as a step. */
export const THINGS_PER_STEP = 16;
const MOST_TOUCHED = 48;

/** A hero of the match has many more fields, which would slow every copy. */
function copyMotion({
  x,
  y,
  vx,
  vy,
  isOnGround,
  facing,
  gait,
  isDucking,
  isJumping,
  ticksInAir,
  jumpBuffer,
  footing,
}: Motion): Motion {
  return { x, y, vx, vy, isOnGround, facing, gait, isDucking, isJumping, ticksInAir, jumpBuffer, footing };
}

function meetThings(terrain: Terrain, flight: Flight, pressed: number, inside: Placed[]): void {
  const { hero, touched } = flight;
  const box = wholeBox(hero);
  const things = thingsNear(terrain.stage, hero);
  flight.work += 1 + flight.footings.length + Math.floor(things.length / THINGS_PER_STEP);
  for (const thing of things) {
    if (!touches(box, thing)) continue;
    if (touched.length < MOST_TOUCHED && !touched.includes(thing)) touched.push(thing);
    if (thing.family === 'pickup' || markOf(terrain.state, thing) === Mark.Absent) continue;
    if (thing.kind === 'exit') flight.end = 'exited';
    const sends =
      thing.kind === 'tunnel' ? pressed & Button.Up : thing.kind === 'teleporter' && !inside.includes(thing);
    const farEnd = sends && hero.gait !== 'tank' ? farEndOf(terrain.stage, thing) : undefined;
    if (!farEnd) continue;
    const { x, y } = arrivalAt(terrain, farEnd);
    Object.assign(hero, restingMotion(x, y));
    inside.push(farEnd);
    flight.hasWarped = true;
    return;
  }
}

export function tryMove({ terrain, from, footings, column, row, isNewSpot, watch }: Trial, move: Move): Flight {
  const hero = copyMotion(from);
  const flight: Flight = {
    end: 'landed',
    hero,
    footings: footings.map(copyActor),
    ticks: 0,
    work: 0,
    damage: 0,
    wasAloft: false,
    hasWarped: false,
    touched: [],
  };
  const manoeuvre = begin(move, column, row, 0);
  const inside: Placed[] = thingsNear(terrain.stage, hero).filter(
    (thing) => thing.kind === 'teleporter' && touches(wholeBox(hero), thing),
  );
  let lastHeld = 0;
  let immuneUntil = 0;
  let lastPad: Point | null = null;
  while (flight.work < MOST_WORK && flight.damage < HERO.fullHealth && !hasFallenOut(terrain, hero)) {
    const held = buttonsFor(manoeuvre, hero, flight.ticks);
    const pressed = held & ~lastHeld;
    const lastY = hero.y;
    lastHeld = held;
    for (const footing of flight.footings) {
      footing.ticksInPhase++;
      if (footing.kind === 'platform') glide(terrain, footing);
    }
    if (hero.gait === 'tank' && pressed & Button.Jump) {
      hero.gait = 'foot';
      launch(hero, JUMP.launchSpeed);
    }
    const { damage, cue } = moveHero(terrain, flight.footings, hero, held, pressed);
    if (cue === 'launched') {
      // Back on the same pad, it would bounce for ever.
      if (lastPad && isWithin(hero, lastPad, HERO)) break;
      lastPad = { x: hero.x, y: hero.y };
    }
    flight.ticks++;
    if (damage > 0 && flight.ticks >= immuneUntil) {
      flight.damage += damage;
      immuneUntil = flight.ticks + HERO.immuneTicks;
    }
    watch?.(flight, lastY);
    meetThings(terrain, flight, pressed, inside);
    const progress = progressOf(manoeuvre, hero, flight.ticks);
    flight.wasAloft = manoeuvre.leftAt !== null;
    const isOver = flight.end === 'exited' || progress === 'landed' || (progress === 'moved' && isNewSpot(flight));
    if (isOver && flight.damage < HERO.fullHealth) return flight;
  }
  flight.end = 'lost';
  return flight;
}
