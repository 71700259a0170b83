import { isShieldedFrom } from '../actors/shields.ts';
import { distanceToBox, distanceToWall, type Line } from '../combat/lines.ts';
import { actorBox, isTarget, wholeBox } from '../combat/targets.ts';
import { angleOfAim } from '../heroes/aiming.ts';
import { defersToPeople, isPresent } from '../queries.ts';
import { placedById } from '../stage.ts';
import type { Actor, Hero, View } from '../state.ts';
import type { ActorKind } from '../tables/actor-kind.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { HERO, TANK } from '../tables/hero.ts';
import { NUKE } from '../tables/shots.ts';
import { px, TILE } from '../units.ts';
import { canPassShields } from './gunnery.ts';
import { type Bearing, bearingOf, type Target } from './lines-of-fire.ts';

// What a bot shoots at, of all that is in one of its lines of fire.

const SIGHT = { width: px(260), height: px(160) };
const AIM_SLACK = px(2);
/** What dies as a nuke is not shot from nearer than this. */
const NUKE_DISTANCE = px(96);
/** Targets are taken nearest first, but these count as nearer or further by so much. */
const URGENCY = { medic: px(-240), openBoss: px(-120), attacker: px(-48), clutter: px(120) };

function gapTo(hero: Hero, actor: Actor): number {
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

/** A barrel or a mine may be shot while it is far off. One that a trigger waits for is left to the people. */
function mayShoot(view: View, hero: Hero, actor: Actor, quarry: number): boolean {
  if (isTooCloseToNuke(view, hero, actor)) return false;
  if (actor.post === quarry || isKillable(ACTORS[actor.kind])) return true;
  const isForPeople = defersToPeople(view.state, hero) && placedById(view.stage, actor.id)?.object.tag !== undefined;
  return !isForPeople && gapTo(hero, actor) > NUKE_DISTANCE / 2;
}

/** Of bots in a heap the foremost fires, or none ever would. */
function isTeammateOn({ state }: View, hero: Hero, line: Line): boolean {
  return state.heroes.some((other) => {
    if (other === hero || other.status !== 'playing') return false;
    const distance = distanceToBox({ ...line, length: SIGHT.width }, AIM_SLACK, wholeBox(other));
    return distance !== null && (distance > 0 || !other.isBot || other.seat < hero.seat);
  });
}

function isLineSafe(view: View, hero: Hero, line: Line, quarry: number): boolean {
  if (distanceToWall(view, line) < line.length) return false;
  for (const other of view.state.actors) {
    const isTouchy = ACTORS[other.kind].death !== undefined && isTarget(other);
    if (isTouchy && distanceToBox(line, AIM_SLACK, actorBox(other)) !== null && !mayShoot(view, hero, other, quarry))
      return false;
  }
  return !view.stage.options.friendlyFire || !isTeammateOn(view, hero, line);
}

function urgencyOf({ kind, phase, post }: Actor, quarry: number): number {
  const { group, behaviour } = ACTORS[kind];
  if (behaviour === 'medic') return URGENCY.medic;
  if (group === 'boss') return URGENCY.openBoss;
  if (group === 'prop' && post !== quarry) return URGENCY.clutter;
  return phase === 'windUp' ? URGENCY.attacker : 0;
}

interface Posture {
  /** The way that the hero's feet will have turned them. Without aiming, it is the only way that they can fire. */
  facing: Bearing['facing'];
  isDucking: boolean;
}

function canFireAlong({ stage }: View, hero: Hero, { facing, isDucking }: Posture, bearing: Bearing): boolean {
  if (!stage.options.canAim) return bearing.facing === facing && bearing.pitch === 0 && !isDucking;
  return hero.gait !== 'tank' || (bearing.facing === facing && (bearing.pitch === 0 || bearing.pitch === -1));
}

/** `quarry` is the id of the placed actor that the bot has come to kill. */
export function chooseTarget(view: View, hero: Hero, posture: Posture, quarry: number): Target | null {
  const { state } = view;
  const height = posture.isDucking ? HERO.duckedMuzzleHeight : (hero.gait === 'tank' ? TANK : HERO).muzzleHeight;
  const gun = { x: hero.x, y: hero.y - height };
  let best: Target | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const actor of state.actors) {
    if (Math.abs(actor.y - hero.y) > SIGHT.height || !isTarget(actor) || gapTo(hero, actor) > SIGHT.width) continue;
    const bearing = bearingOf(gun, actorBox(actor), AIM_SLACK);
    if (!bearing || !canFireAlong(view, hero, posture, bearing)) continue;
    const { facing, pitch, distance } = bearing;
    const rank = distance + urgencyOf(actor, quarry);
    const { group } = ACTORS[actor.kind];
    // Only a prop that is in the way is worth a shot.
    const isAside = group === 'prop' && actor.post !== quarry && (pitch !== 0 || facing !== posture.facing);
    if (rank >= least || isAside || !mayShoot(view, hero, actor, quarry)) continue;
    const isShielded = isShieldedFrom(actor, hero);
    if (isShielded && (group === 'boss' || !canPassShields(state, hero, distance))) continue;
    if (!isLineSafe(view, hero, { x: gun.x, y: gun.y, angle: angleOfAim(bearing), length: distance }, quarry)) continue;
    best = { facing, pitch, distance, actor, isShielded };
    least = rank;
  }
  return best;
}
