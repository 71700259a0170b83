import { distanceToBox } from '../combat/lines.ts';
import { wallAhead } from '../combat/rays.ts';
import { isTarget, wholeBox } from '../combat/targets.ts';
import { Button, weaponButton } from '../controls.ts';
import { angleOfAim, barrelOf, muzzleOf } from '../heroes/aiming.ts';
import { isLoaded } from '../heroes/inventory.ts';
import { defersToPeople, isPresent } from '../queries.ts';
import { placedById } from '../stage.ts';
import type { Actor, Hero, State, View } from '../state.ts';
import type { ActorKind } from '../tables/actor-kind.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { NUKE } from '../tables/shots.ts';
import { WEAPONS, type WeaponId } from '../tables/weapons.ts';
import { bars, type Direction, px, TILE } from '../units.ts';

interface Use {
  weapon: WeaponId;
  /** From the hero's middle to the target's near side. */
  least: number;
  most: number;
  /** It is saved for targets with this much health. */
  leastHealth: number;
  breaksWalls: boolean;
}

const use = (weapon: WeaponId, least: number, most: number, leastHealth = 0, breaksWalls = false): Use => ({
  weapon,
  least: px(least),
  most: px(most),
  leastHealth: bars(leastHealth),
  breaksWalls,
});

/** The first that fits is the one to use. */
const USES = [
  use('flamethrower', 0, 50, 1),
  use('starduster', 0, 240, 30),
  use('bfg', 96, 240, 30),
  use('chainsaw', 0, 38, 1),
  use('rocketLauncher', 56, 240, 4),
  use('laser', 0, 260),
  use('minigun', 0, 240, 0, true),
  use('shotgun', 0, 260, 0, true),
  use('rocketLauncher', 32, 240, 0, true),
  use('railgun', 0, 260),
  use('mortarCannon', 64, 160),
  use('flamethrower', 0, 96),
  use('chainsaw', 0, 40),
  use('starduster', 0, 240, 0, true),
  use('bfg', 64, 240, 0, true),
];

const SIGHT = px(260);
const AIM_SLACK = px(2);
/** What dies as a nuke is not shot from nearer than this. */
const NUKE_DISTANCE = px(96);

export function isArmed(state: State, hero: Hero): boolean {
  return hero.gait === 'tank' || USES.some(({ weapon }) => isLoaded(state, hero, weapon));
}

export function canBreakWalls(state: State, hero: Hero): boolean {
  return hero.gait === 'tank' || USES.some(({ weapon, breaksWalls }) => breaksWalls && isLoaded(state, hero, weapon));
}

export function gapTo(hero: Hero, actor: Actor): number {
  return Math.max(0, Math.abs(actor.x - hero.x) - ACTORS[actor.kind].width / 2);
}

/** How far from it a hero should stand to shoot, with room to be a little off the spot. */
export function safeGap({ death }: ActorKind): number {
  return death?.blast.look === 'nuke' ? NUKE_DISTANCE + TILE : 0;
}

/** Whether shooting it would set off a nuke on the hero, or on a teammate whom the blast does not spare. */
function isTooCloseToNuke({ stage, state }: View, hero: Hero, actor: Actor): boolean {
  const { death, group } = ACTORS[actor.kind];
  if (death?.blast.look !== 'nuke') return false;
  const sparesTeammates = group === 'prop' && !stage.options.friendlyFire;
  const exposed = sparesTeammates ? [hero] : state.heroes.filter(isPresent);
  return exposed.some((each) => gapTo(each, actor) < NUKE_DISTANCE && Math.abs(each.y - actor.y) < NUKE.size);
}

/** Of bots in a heap the foremost fires, or none ever would. */
function isTeammateInLine({ state }: View, hero: Hero, facing: Direction): boolean {
  const line = { ...barrelOf(hero), angle: angleOfAim({ facing, pitch: 0 }), length: SIGHT };
  const isAhead = (other: Hero) => (other.x - hero.x) * facing > 0 || !other.isBot;
  return state.heroes.some(
    (other) =>
      other !== hero &&
      other.status === 'playing' &&
      isAhead(other) &&
      distanceToBox(line, AIM_SLACK, wholeBox(other)) !== null,
  );
}

/** A barrel or a mine in the way is cleared while it is far off. One that a trigger waits for is left to the people. */
function isClutter({ stage, state }: View, hero: Hero, prop: Actor): boolean {
  const isForPeople = defersToPeople(state, hero) && placedById(stage, prop.id)?.object.tag !== undefined;
  return !isForPeople && gapTo(hero, prop) > NUKE_DISTANCE / 2;
}

/** The first thing that a shot would hit, if it is worth hitting. `quarry` is the id of a prop that is. */
export function targetAhead(view: View, hero: Hero, facing: Direction, quarry: number): Actor | null {
  const { y } = muzzleOf(hero);
  let first: Actor | null = null;
  for (const actor of view.state.actors) {
    if ((actor.x - hero.x) * facing < 0 || actor.y < y - AIM_SLACK || !isTarget(actor)) continue;
    const isInLine = actor.y - ACTORS[actor.kind].height < y + AIM_SLACK;
    if (isInLine && gapTo(hero, actor) < (first ? gapTo(hero, first) : SIGHT)) first = actor;
  }
  if (!first) return null;
  const gap = gapTo(hero, first);
  const isClear = Math.abs(wallAhead(view, { x: hero.x, y }, facing, gap) - hero.x) === gap;
  if (!isClear || isTooCloseToNuke(view, hero, first)) return null;
  if (view.stage.options.friendlyFire && isTeammateInLine(view, hero, facing)) return null;
  return isKillable(ACTORS[first.kind]) || first.id === quarry || isClutter(view, hero, first) ? first : null;
}

/** Fires at something, or readies the weapon to. A wall has no health. */
export function shootAt(state: State, hero: Hero, gap: number, health: number | null): number {
  if (hero.gait === 'tank') return Button.Fire;
  const fits = ({ weapon, least, most, leastHealth, breaksWalls }: Use) => {
    const suits = health === null ? breaksWalls : health >= leastHealth;
    const works = hero.gait !== 'swim' || WEAPONS[weapon].firesUnderWater;
    return suits && works && gap >= least && gap <= most && isLoaded(state, hero, weapon);
  };
  const weapon = USES.find(fits)?.weapon;
  if (!weapon) return 0;
  if (weapon === hero.weapon) return Button.Fire;
  return hero.held & weaponButton(weapon) ? 0 : weaponButton(weapon);
}
