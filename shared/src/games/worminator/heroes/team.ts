import { seconds } from '../../../engine/time.ts';
import { cueHero } from '../announce.ts';
import { overlap } from '../box.ts';
import { setStatus } from '../combat/damage.ts';
import { wholeBox } from '../combat/targets.ts';
import { Button, Habit } from '../controls.ts';
import { isInWall } from '../physics.ts';
import { isAttentivePerson, isPresent } from '../queries.ts';
import { type Hero, NOBODY, type State, type World } from '../state.ts';
import { HERO, MAX_HEROES, TEAM } from '../tables/hero.ts';
import { NOT_POINTING } from './aiming.ts';
import { noAmmo } from './inventory.ts';
import { hullOf, restingMotion } from './motion.ts';
import { lineUp, placeHero, spotBy, warpHero } from './placing.ts';
import { leaveTank } from './tank.ts';

/** A fall must be seen before a touch undoes it, or two heroes side by side could never lose. */
const LEAST_DOWN_TICKS = seconds(1);

/** An unarmed hero who has yet to be placed. */
export function createHero(seat: number): Hero {
  return {
    seat,
    ...restingMotion(0, 0),
    status: 'absent',
    ticksInStatus: 0,
    statusOnLeaving: null,
    isBot: false,
    isLatecomer: false,
    held: 0,
    pressed: 0,
    pointsAt: NOT_POINTING,
    pitch: 0,
    look: 0,
    health: HERO.fullHealth,
    immuneTicks: 0,
    unhurtTicks: 0,
    idleTicks: 0,
    regroupTicks: 0,
    confirmTicks: 0,
    touching: [],
    tank: NOBODY,
    weapons: [],
    ammo: noAmmo(),
    weapon: null,
    wantedWeapon: null,
    usesAlternate: false,
    cycleTicks: 0,
    chargeTicks: 0,
    meleeTicks: 0,
    meleeReach: 0,
    skin: 0,
    habits: Habit.SwitchWhenEmpty,
    mark: null,
    warps: 0,
    shots: 0,
    deeds: 0,
    tally: { points: 0, kills: 0, pickups: 0, revives: 0, falls: 0 },
  };
}

function isOnSafeGround(hero: Hero): boolean {
  return (hero.isOnGround || hero.gait === 'swim') && hero.immuneTicks === 0;
}

/** The teammate to go to: a person before a bot, and of those, the furthest away. */
export function teammateOf({ heroes }: State, hero: Hero): Hero | undefined {
  const distance = (other: Hero) => Math.abs(other.x - hero.x) + Math.abs(other.y - hero.y);
  const others = heroes.filter((other) => other !== hero && other.status === 'playing');
  const people = others.filter(isAttentivePerson);
  return (people.length > 0 ? people : others).sort((a, b) => distance(b) - distance(a) || a.seat - b.seat)[0];
}

export function revive(world: World, hero: Hero, health: number): void {
  setStatus(hero, 'playing');
  hero.health = health;
  hero.immuneTicks = TEAM.graceTicks;
  cueHero(world, hero, 'revived');
}

export function awaitRescue(world: World, hero: Hero): void {
  if (hero.ticksInStatus < LEAST_DOWN_TICKS) return;
  const box = wholeBox(hero);
  const rescuer = world.state.heroes.find((other) => other.status === 'playing' && overlap(box, wholeBox(other)));
  if (rescuer) {
    rescuer.tally.revives++;
    revive(world, hero, TEAM.revivedHealth);
    return;
  }
  const teammate = hero.ticksInStatus >= TEAM.returnTicks ? teammateOf(world.state, hero) : undefined;
  if (!teammate || !isOnSafeGround(teammate)) return;
  warpHero(world, hero, spotBy(world, hero, teammate));
  revive(world, hero, TEAM.returnedHealth);
}

export function regroup(world: World, hero: Hero): void {
  hero.regroupTicks = hero.held & Button.Regroup ? Math.min(TEAM.regroupTicks, hero.regroupTicks + 1) : 0;
  const teammate = hero.regroupTicks === TEAM.regroupTicks ? teammateOf(world.state, hero) : undefined;
  if (!teammate || !isOnSafeGround(teammate)) return;
  warpHero(world, hero, spotBy(world, hero, teammate));
  hero.regroupTicks = 0;
}

/** Brings a hero to a teammate, whether they like it or not. */
export function fetchHero(world: World, hero: Hero, teammate: Hero): void {
  warpHero(world, hero, spotBy(world, hero, teammate));
  hero.immuneTicks = TEAM.graceTicks;
}

export function markSpot(world: World, hero: Hero): void {
  if (hero.mark && --hero.mark.ticksLeft === 0) hero.mark = null;
  if (!(hero.pressed & Button.Mark)) return;
  hero.mark = { x: hero.x, y: hero.y, ticksLeft: TEAM.markTicks };
  cueHero(world, hero, 'marked');
}

/** Puts a hero who is new to this attempt beside a teammate, armed alike. */
function dropIn(world: World, hero: Hero): void {
  const teammate = teammateOf(world.state, hero);
  if (teammate && hero.weapons.length === 0) {
    hero.weapons = [...teammate.weapons];
    hero.ammo = { ...teammate.ammo };
    hero.wantedWeapon = teammate.weapon;
  }
  if (teammate) placeHero(world, hero, spotBy(world, hero, teammate));
  else lineUp(world, hero, world.stage.start);
  setStatus(hero, 'playing');
  hero.immuneTicks = TEAM.graceTicks;
}

/**
 * Gives a hero back as it was left, so that leaving wins no health, arms, grace or lift. Only an absence as long as a
 * fallen hero's wait earns what that does: a place beside a teammate.
 */
function resume(world: World, hero: Hero, status: Hero['status']): void {
  const ticksAway = hero.ticksInStatus;
  setStatus(hero, status);
  if (status === 'down') hero.ticksInStatus = ticksAway;
  const teammate = status === 'playing' && ticksAway >= TEAM.returnTicks ? teammateOf(world.state, hero) : undefined;
  if (teammate) {
    placeHero(world, hero, spotBy(world, hero, teammate));
    hero.immuneTicks = TEAM.graceTicks;
  } else if (isInWall(world, hero, hullOf(hero))) {
    // A door has shut on the spot meanwhile.
    placeHero(world, hero, hero);
  }
}

export function join(world: World, seat: number): void {
  const { state } = world;
  if (seat >= MAX_HEROES) return;
  while (state.heroes.length <= seat) state.heroes.push(createHero(state.heroes.length));
  const hero = state.heroes[seat] as Hero;
  if (isPresent(hero)) return;
  if (hero.statusOnLeaving === null) dropIn(world, hero);
  else resume(world, hero, hero.statusOnLeaving);
  Object.assign(hero, { isBot: false, isLatecomer: true, idleTicks: 0 });
  state.teamSize = Math.max(state.teamSize, state.heroes.filter(isPresent).length);
  cueHero(world, hero, 'joined');
}

export function leave(world: World, hero: Hero): void {
  leaveTank(world, hero);
  hero.statusOnLeaving = hero.status;
  setStatus(hero, 'absent');
  Object.assign(hero, { held: 0, pressed: 0, mark: null });
}
