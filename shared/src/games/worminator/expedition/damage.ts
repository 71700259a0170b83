// What danger and upgrades make of a hit. Outside an expedition, both functions hand the damage back as it is.
import { scale } from '../../../engine/fixed.ts';
import { seconds } from '../../../engine/time.ts';
import { announce, nextDeed } from '../announce.ts';
import { isWithin, type Point } from '../box.ts';
import { roll } from '../chance.ts';
import type { Actor, Hero, State, World } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { HERO } from '../tables/hero.ts';
import { bars, px, TILE } from '../units.ts';
import { bossToughnessOf, DANGER, underDanger } from './danger.ts';
import { Tag } from './plan.ts';
import { type Trait, traitOf } from './upgrades.ts';

/** How near a friend must be to share in an upgrade. */
export const COMPANY = { width: 7 * TILE, height: 5 * TILE };
const NEAR = { width: 5 * TILE, height: 5 * TILE };
const FAR = { width: 8 * TILE, height: 8 * TILE };
const DESPERATE_HEALTH = bars(5);
/** A hunt's targets can take this many times what others of their kind can. */
const QUARRY_TOUGHNESS = 2;
const LUCK = { factor: 3, salt: 40 };
const BUBBLE = { ticks: seconds(15), size: px(40) };
const SECOND_WIND = { health: bars(3), graceTicks: seconds(2) };
/** However many glass cannons a hero has, they can take this share of the usual, in hundredths. */
const LEAST_ARMOUR = 40;

export function middleOf({ x, y }: Point, height: number = HERO.height): Point {
  return { x, y: y - (height >> 1) };
}

/** The sum of a trait over the heroes who are up and near one, that one included. */
export function sharedTrait({ heroes }: State, hero: Hero, trait: Trait, counts = (_: Hero) => true): number {
  let sum = 0;
  for (const other of heroes) {
    const own = traitOf(other, trait);
    if (own !== 0 && other.status === 'playing' && isWithin(other, hero, COMPANY) && counts(other)) sum += own;
  }
  return sum;
}

function powerOf(state: State, hero: Hero, actor: Actor): number {
  const when = (holds: boolean, trait: Trait) => (holds ? traitOf(hero, trait) : 0);
  const power =
    100 +
    traitOf(hero, 'damage') +
    sharedTrait(state, hero, 'rally') +
    when(isWithin(hero, actor, NEAR), 'nearDamage') +
    when(!isWithin(hero, actor, FAR), 'farDamage') +
    when(!hero.isOnGround && hero.gait === 'foot', 'airDamage') +
    when(hero.isDucking, 'duckedDamage') +
    when(hero.health <= DESPERATE_HEALTH, 'desperateDamage');
  return roll(state, actor.id, 100, LUCK.salt + hero.seat) < traitOf(hero, 'luck') ? power * LUCK.factor : power;
}

export function damageToEnemy({ stage, state }: World, actor: Actor, damage: number, attacker?: Hero): number {
  if (!state.expedition) return damage;
  const isQuarry = stage.tagged.get(Tag.Quarry)?.some(({ id }) => id === actor.post);
  const kind = ACTORS[actor.kind];
  const toughness = kind.boss
    ? bossToughnessOf(state, state.expedition, kind)
    : underDanger(DANGER.toughness, state, state.expedition) * (isQuarry ? QUARRY_TOUGHNESS : 1);
  return scale(damage, attacker ? powerOf(state, attacker, actor) : 100, toughness);
}

function armourOf(state: State, hero: Hero): number {
  const isInFront = (other: Hero) => other !== hero && (other.x - hero.x) * other.facing >= 0;
  const ducked = hero.isDucking ? traitOf(hero, 'duckedArmour') : 0;
  return Math.max(LEAST_ARMOUR, 100 + traitOf(hero, 'armour') + ducked + sharedTrait(state, hero, 'cover', isInFront));
}

function flashAround(world: World, hero: Hero): void {
  announce(world, nextDeed(world, hero), middleOf(hero), { type: 'blast', look: 'plasma', size: BUBBLE.size });
}

/** It spends the hero's bubble or second wind, if the hit calls for one. */
export function damageToHero(world: World, hero: Hero, damage: number): number {
  const { state } = world;
  const { build } = hero;
  if (!state.expedition || !build || damage === 0) return damage;
  if (build.offer.length > 0) return 0;
  if (traitOf(hero, 'bubble') > 0 && build.bubbleTicks === 0) {
    build.bubbleTicks = scale(BUBBLE.ticks, 1, traitOf(hero, 'bubble'));
    flashAround(world, hero);
    return 0;
  }
  const taken = Math.max(1, scale(damage, underDanger(DANGER.harm, state, state.expedition), armourOf(state, hero)));
  if (taken < hero.health || build.secondWindsUsed >= traitOf(hero, 'secondWind')) return taken;
  build.secondWindsUsed++;
  hero.health = SECOND_WIND.health;
  hero.immuneTicks = SECOND_WIND.graceTicks;
  flashAround(world, hero);
  return 0;
}
