import { scale } from '../../../engine/fixed.ts';
import { lessened } from '../../../engine/handicap.ts';
import { hasLivingComrade, toughnessPerHero } from '../actors/bands.ts';
import { enterPhase } from '../actors/phases.ts';
import { feelHit, witnessFall } from '../actors/senses.ts';
import { isShieldedFrom } from '../actors/shields.ts';
import { actorKey, announce, award, cueActor, cueDeed, cueHero, deedId, LAST_DEED } from '../announce.ts';
import { damageThroughArmour } from '../bosses/armour.ts';
import { roll } from '../chance.ts';
import { Cheat } from '../controls.ts';
import { damageToEnemy, damageToHero } from '../expedition/damage.ts';
import { leaveTank } from '../heroes/tank.ts';
import { ActorMark, markOf } from '../marks.ts';
import { difficultyOf, isPresent } from '../queries.ts';
import { placedById } from '../stage.ts';
import type { Actor, Hero, State, World } from '../state.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { HERO } from '../tables/hero.ts';
import { ENEMY_DROPS, type PickupId, RESUPPLY } from '../tables/pickups.ts';
import { bars } from '../units.ts';
import { isHeroId } from './targets.ts';

const MAX_DROPS = 32;
/** Less damage than this is a flame's or a drain's, which shows a hit only this often. */
const STEADY_HIT = { damage: bars(0.2), everyTicks: 6 };

export function setStatus(hero: Hero, status: Hero['status']): void {
  hero.status = status;
  hero.ticksInStatus = 0;
  hero.chargeTicks = 0;
  hero.meleeTicks = 0;
  hero.meleeReach = 0;
  hero.regroupTicks = 0;
}

export function downHero(world: World, hero: Hero): void {
  leaveTank(world, hero);
  hero.health = 0;
  hero.tally.falls++;
  setStatus(hero, 'down');
  cueHero(world, hero, 'downed');
}

export function hurtHero(world: World, hero: Hero, damage: number, ignoresImmunity = false): void {
  const { state } = world;
  if (hero.status !== 'playing' || state.cheats & Cheat.Godly || (hero.immuneTicks > 0 && !ignoresImmunity)) return;
  const taken = damageToHero(world, hero, difficultyOf(state).damageTaken(damage, roll(state, hero.seat, 2) === 0));
  hero.immuneTicks = Math.max(hero.immuneTicks, HERO.immuneTicks);
  if (taken === 0) return;
  hero.health -= Math.max(1, lessened(taken, world.stage.handicaps[hero.seat]));
  hero.unhurtTicks = 0;
  cueHero(world, hero, 'hurt');
  if (hero.health <= 0) downHero(world, hero);
}

/** Enemies toughen with the team. Damage shrinks instead of health growing, so a friend may join in mid-fight. */
function againstTeam({ heroes }: State, actor: Actor, damage: number): number {
  const others = Math.max(0, heroes.filter(isPresent).length - 1);
  return Math.max(1, scale(damage, 100, 100 + others * toughnessPerHero(ACTORS[actor.kind])));
}

/** What a hit takes from an actor. Zero if a shield or armour stops it. */
function woundOf(
  world: World,
  actor: Actor,
  damage: number,
  attacker: Hero | undefined,
  passesShields: boolean,
): number {
  const { state } = world;
  const kind = ACTORS[actor.kind];
  const wound = isKillable(kind) ? againstTeam(state, actor, damageToEnemy(world, actor, damage, attacker)) : damage;
  // A frozen boss would never open.
  if (kind.boss) return state.cheats & Cheat.Freeze ? wound : damageThroughArmour(actor, wound, attacker);
  return attacker && !passesShields && isShieldedFrom(actor, attacker) ? 0 : wound;
}

export function hurtActor(world: World, actor: Actor, damage: number, owner: number, passesShields = false): void {
  const { state } = world;
  const { id, kind, health } = actor;
  const attacker = isHeroId(owner) ? state.heroes[owner] : undefined;
  const isShown = damage >= STEADY_HIT.damage || state.time % STEADY_HIT.everyTicks === 0;
  const wound = woundOf(world, actor, damage, attacker, passesShields);
  if (wound === 0) {
    if (isShown) cueDeed(world, actor, 'blocked');
    if (attacker) feelHit(world, actor, attacker, health);
    return;
  }
  actor.health = Math.max(0, health - wound);
  if (isHeroId(owner)) actor.blame = owner;
  if (isShown) {
    // A hit is named by the health that it leaves, of which a quarter fits in a key even for a boss.
    announce(world, actorKey(state, actor, actor.health >> 2), actor, { type: 'hit', id, kind });
  }
  if (actor.health === 0 && !ACTORS[kind].outlivesItsHealth) killActor(world, actor);
  else if (attacker) feelHit(world, actor, attacker, health);
}

/** Enemies come in waves and give chase, so a hero who is short of bullets cannot just walk away from them. */
function dropOf(state: State, { id, kind, post }: Actor, killer: Hero | undefined): PickupId | null {
  const { dropOdds, mind } = ACTORS[kind];
  const isShort = killer?.weapons.includes('minigun') && killer.ammo.bullets < RESUPPLY.belowBullets;
  if (isShort && mind && id === post) return RESUPPLY.pickup;
  if (!dropOdds || roll(state, id, dropOdds) !== 0) return null;
  return ENEMY_DROPS[roll(state, id, ENEMY_DROPS.length, 1)] as PickupId;
}

function reward(world: World, actor: Actor): void {
  const { state } = world;
  const kind = ACTORS[actor.kind];
  const killer = state.heroes[actor.blame];
  if (killer && isKillable(kind)) killer.tally.kills++;
  const id = deedId(state, actor.id, LAST_DEED);
  award(world, id, { x: actor.x, y: actor.y - kind.height }, kind.score, killer);
  const drop = dropOf(state, actor, killer);
  if (!drop) return;
  state.drops.push({ id, kind: drop, x: actor.x, y: actor.y, takenBy: 0 });
  if (state.drops.length > MAX_DROPS) state.drops.shift();
}

/** Its blasts come in its own later steps, so a chain of barrels never recurses. */
export function killActor(world: World, actor: Actor): void {
  const { stage, state } = world;
  if (actor.phase === 'dying') return;
  actor.health = 0;
  actor.vx = 0;
  actor.vy = 0;
  enterPhase(actor, 'dying', ACTORS[actor.kind].death?.ticks ?? 0);
  cueActor(world, actor, 'killed');
  witnessFall(world, actor);
  const placed = placedById(stage, actor.post);
  if (!placed) return;
  if (markOf(state, placed) === ActorMark.Out) reward(world, actor);
  if (!hasLivingComrade(state, actor)) state.marks[placed.index] = ActorMark.Dead;
}
