import { seconds } from '../../../engine/time.ts';
import { announce, cueHero, deedId, nextDeed } from '../announce.ts';
import { type Box, overlap } from '../box.ts';
import { killActor, setStatus } from '../combat/damage.ts';
import { actorBox, wholeBox } from '../combat/targets.ts';
import { axis, Button } from '../controls.ts';
import { isDone, Mark, markOf, markUsed } from '../marks.ts';
import { activate, activateTag } from '../mechanisms.ts';
import { moveAcross } from '../physics.ts';
import { defersToPeople } from '../queries.ts';
import { type Placed, type PlacedFixture, thingsNear } from '../stage.ts';
import { type Actor, type Hero, NOBODY, type World } from '../state.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { HERO, TEAM } from '../tables/hero.ts';
import { gapToCrate } from './footings.ts';
import { touchDrops, touchPickup } from './pickups.ts';
import { farEndOf, warpHero } from './placing.ts';
import { boardTank, leaveTank } from './tank.ts';

const CONFIRM_TICKS = seconds(3);
/** Of a heap of signs or teleporters on one spot, only so many work, so that the heap costs little. */
const MOST_REMEMBERED = 16;
const CRATE_HULL = { width: ACTORS.crate.width, height: ACTORS.crate.height, isTank: false };

/** The first hero out decides where the team goes next, and starts the countdown for the rest. */
export function exitLevel(world: World, hero: Hero, level: string | undefined): void {
  const { stage, state } = world;
  if (state.exitTicks === null) {
    state.exitTicks = TEAM.exitTicks;
    state.destination = level === undefined ? NOBODY : stage.destinations.indexOf(level);
  }
  leaveTank(world, hero);
  hero.vx = 0;
  hero.vy = 0;
  setStatus(hero, 'exited');
  cueHero(world, hero, 'exited');
}

/** An Up that aims a shot enters nothing. */
function pressesUp({ pressed, held }: Hero): boolean {
  return Boolean(pressed & Button.Up) && !(held & (Button.HoldStill | Button.Fire));
}

function touchDoor(world: World, hero: Hero, door: PlacedFixture, isNew: boolean): void {
  const { state } = world;
  const { opensWith } = FIXTURES[door.kind];
  if (isDone(state, door)) return;
  if (opensWith === 'touch') {
    activate(world, door);
  } else if (opensWith && state.items.includes(opensWith)) {
    if (defersToPeople(state, hero)) return;
    state.items = state.items.filter((item) => item !== opensWith);
    activate(world, door);
  } else if (isNew) {
    announce(world, nextDeed(world, hero), door, { type: 'locked', seat: hero.seat, needs: opensWith ?? null });
  }
}

export function touchSwitch(world: World, lever: PlacedFixture): void {
  if (isDone(world.state, lever)) return;
  markUsed(world.state, lever);
  announce(world, deedId(world.state, lever.id, 0), lever, { type: 'switched', id: lever.id });
  if (lever.object.to !== undefined) activateTag(world, lever.object.to);
}

function touchExit(world: World, hero: Hero, exit: PlacedFixture): void {
  const isUnderWay = world.state.exitTicks !== null;
  if (!isUnderWay && defersToPeople(world.state, hero)) return;
  if (!FIXTURES[exit.kind].needsUp || (pressesUp(hero) && (isUnderWay || hero.confirmTicks > 0))) {
    exitLevel(world, hero, exit.object.level);
  } else if (pressesUp(hero)) {
    hero.confirmTicks = CONFIRM_TICKS;
    cueHero(world, hero, 'askedToConfirm');
  }
}

function travel(world: World, hero: Hero, fixture: PlacedFixture): void {
  const farEnd = farEndOf(world.stage, fixture);
  if (farEnd && hero.gait !== 'tank') warpHero(world, hero, farEnd);
}

function read(world: World, hero: Hero, sign: PlacedFixture): void {
  const speaker = sign.kind === 'sign' ? '' : FIXTURES[sign.kind].name;
  const { text } = sign.object;
  if (text) announce(world, nextDeed(world, hero), sign, { type: 'said', seat: hero.seat, speaker, text });
}

function touchFixture(world: World, hero: Hero, fixture: PlacedFixture, isNew: boolean): void {
  const { state } = world;
  const { role } = FIXTURES[fixture.kind];
  if (role === 'door') touchDoor(world, hero, fixture, isNew);
  else if (role === 'switch' && !defersToPeople(state, hero)) touchSwitch(world, fixture);
  else if (role === 'exit') touchExit(world, hero, fixture);
  else if (role === 'tunnel' ? pressesUp(hero) : role === 'teleporter' && isNew) travel(world, hero, fixture);
  else if (role === 'sign' && isNew) read(world, hero, fixture);
  else if (role === 'darken' || role === 'lighten') state.isDark = role === 'darken';

  if ((role !== 'zone' && role !== 'secret' && role !== 'sign') || isDone(state, fixture)) return;
  markUsed(state, fixture);
  if (role === 'secret') cueHero(world, hero, 'foundSecret');
}

/** A hatch in a floor opens to the feet that rest on it. */
export function touches(box: Box, thing: Placed): boolean {
  if (box.left >= thing.right || thing.left >= box.right) return false;
  const isOnTop = box.bottom === thing.top;
  return isOnTop ? thing.family === 'fixture' && FIXTURES[thing.kind].role === 'door' : overlap(box, thing);
}

function crush(world: World, hero: Hero, actor: Actor): void {
  const kind = ACTORS[actor.kind];
  const isBackedInto = hero.vx * hero.facing < 0 && isKillable(kind) && kind.height <= HERO.height && kind.speed > 0;
  if (!isBackedInto && actor.kind !== 'car' && actor.kind !== 'smallCar') return;
  actor.blame = hero.seat;
  killActor(world, actor);
}

function meetVehicles(world: World, hero: Hero, box: Box, met: number[]): void {
  if (hero.gait === 'tank') {
    for (const actor of world.state.actors.filter((each) => overlap(box, actorBox(each)))) crush(world, hero, actor);
    return;
  }
  if (!world.stage.hasTank) return;
  for (const tank of world.state.actors) {
    if (tank.kind !== 'tank' || tank.phase === 'dying') continue;
    const hull = actorBox(tank);
    // Whoever has hopped out comes down through it, and must step right away before they can board again.
    const isLeaving = hero.touching.includes(tank.id) && box.left < hull.right && hull.left < box.right;
    if (isLeaving) {
      met.push(tank.id);
    } else if (overlap(box, hull) && !defersToPeople(world.state, hero)) {
      boardTank(world, hero, tank);
      return;
    }
  }
}

export function pushCrates(world: World, footings: readonly Actor[], hero: Hero): void {
  const steer = hero.held & Button.HoldStill ? 0 : axis(hero.held, Button.Left, Button.Right);
  if (steer === 0 || !hero.isOnGround || hero.gait !== 'foot' || hero.isDucking) return;
  const side = steer > 0 ? 1 : -1;
  for (const crate of footings) {
    if (gapToCrate(crate, hero, side) === 0) moveAcross(world, crate, CRATE_HULL, side * ACTORS.crate.speed);
  }
}

export function touchThings(world: World, hero: Hero): void {
  const box = wholeBox(hero);
  const { warps } = hero;
  const met: number[] = [];
  for (const thing of thingsNear(world.stage, hero)) {
    if (!touches(box, thing) || markOf(world.state, thing) === Mark.Absent) continue;
    if (thing.family === 'pickup') {
      touchPickup(world, hero, thing);
      continue;
    }
    const isRemembered = met.length < MOST_REMEMBERED;
    if (isRemembered) met.push(thing.id);
    touchFixture(world, hero, thing, isRemembered && !hero.touching.includes(thing.id));
    if (hero.warps !== warps || hero.status !== 'playing') return;
  }
  touchDrops(world, hero, box);
  meetVehicles(world, hero, box, met);
  hero.touching = met;
}
