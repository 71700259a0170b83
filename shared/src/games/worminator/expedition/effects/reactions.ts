// Upgrades that answer something that has happened. They read the step's events, so the rest of the rules need not
// know of them.
import { FULL_TURN, HALF_TURN } from '../../../../engine/angles.ts';
import { scale } from '../../../../engine/fixed.ts';
import { seconds } from '../../../../engine/time.ts';
import { announce, award, nextDeed } from '../../announce.ts';
import { hurtActor } from '../../combat/damage.ts';
import type { WormEvent } from '../../events.ts';
import { angleOfAim, muzzleOf } from '../../heroes/aiming.ts';
import { heal } from '../../heroes/pickups.ts';
import type { Actor, Hero, World } from '../../state.ts';
import { ACTORS, isKillable } from '../../tables/actors.ts';
import { bars, px, TILE } from '../../units.ts';
import { middleOf } from '../damage.ts';
import type { Build } from '../state.ts';
import { traitOf } from '../upgrades.ts';
import { blast, enemiesNear, enemyInSight, heartOf, nextShotKey, shoot } from './arms.ts';

/** Extra barrels fire no more often than this, whatever the gun. */
const FAN = { ticks: seconds(0.2), turn: FULL_TURN / 32 };
const CANNON_TICKS = seconds(4);
const ARC = { ticks: seconds(0.4), damage: bars(0.8), reach: { width: 8 * TILE, height: 6 * TILE } };
const KILL_BLAST = { damage: bars(1.5), size: px(72) };
const SHRAPNEL_BOLTS = 10;
const STOMP = { height: px(8), reach: { width: 16 * TILE, height: 3 * TILE } };
const THORNS = { damage: bars(3), size: px(112) };
const LEECH_HEALTH = bars(1 / 6);

function onFired(world: World, hero: Hero, build: Build): void {
  const [muzzle, angle] = [muzzleOf(hero), angleOfAim(hero)];
  if (traitOf(hero, 'cannon') > 0 && build.cannonTicks === 0) {
    build.cannonTicks = scale(CANNON_TICKS, 1, traitOf(hero, 'cannon'));
    shoot(world, hero, 'tankShell', middleOf(hero, px(48)), angle);
  }
  if (build.fanTicks > 0) return;
  build.fanTicks = FAN.ticks;
  for (let pair = 1; pair <= traitOf(hero, 'fan'); pair++) {
    for (const side of [-1, 1]) shoot(world, hero, 'bullet', muzzle, angle + side * pair * FAN.turn);
  }
  for (let gun = 0; gun < traitOf(hero, 'tailGun'); gun++) {
    shoot(world, hero, 'plasmaBolt', middleOf(hero), angle + HALF_TURN + gun * FAN.turn);
  }
}

function onHit(world: World, hero: Hero, build: Build, actor: Actor): void {
  if (traitOf(hero, 'arcs') === 0 || build.arcTicks > 0) return;
  const next = enemyInSight(world, heartOf(actor), ARC.reach, actor);
  if (!next) return;
  build.arcTicks = ARC.ticks;
  const { x: toX, y: toY } = heartOf(next);
  announce(world, nextShotKey(world, hero), heartOf(actor), { type: 'ray', look: 'rail', toX, toY });
  hurtActor(world, next, ARC.damage * traitOf(hero, 'arcs'), hero.seat, true);
}

function onKill(world: World, hero: Hero, actor: Actor): void {
  const heart = heartOf(actor);
  const blasts = traitOf(hero, 'killBlast');
  if (blasts > 0) blast(world, hero, heart, KILL_BLAST.damage * blasts, KILL_BLAST.size);
  const bolts = SHRAPNEL_BOLTS * traitOf(hero, 'shrapnel');
  for (let bolt = 0; bolt < bolts; bolt++) shoot(world, hero, 'plasmaBolt', heart, scale(FULL_TURN, bolt, bolts));
  if (hero.status === 'playing') heal(hero, LEECH_HEALTH * traitOf(hero, 'leech'));
  // A boss's helpers come back for ever, and are worth nothing the second time.
  const bounty = world.stage.tagged.has('helpers') ? 0 : traitOf(hero, 'bounty');
  if (bounty > 0) award(world, nextDeed(world, hero), heart, scale(ACTORS[actor.kind].score, bounty, 100), hero);
}

function onLanded(world: World, hero: Hero): void {
  if (traitOf(hero, 'stomp') === 0 || enemiesNear(world, hero, STOMP.reach).length === 0) return;
  for (let wave = 0; wave < traitOf(hero, 'stomp'); wave++) {
    const from = { x: hero.x, y: hero.y - STOMP.height * (1 + wave) };
    for (const angle of [0, HALF_TURN]) shoot(world, hero, 'shockwave', from, angle);
  }
}

function onHurt(world: World, hero: Hero): void {
  const thorns = traitOf(hero, 'thorns');
  if (thorns > 0) blast(world, hero, middleOf(hero), THORNS.damage * thorns, THORNS.size);
}

export function react(world: World, event: WormEvent): void {
  const { heroes, actors } = world.state;
  if (event.type === 'hit' || event.type === 'killed') {
    const actor = actors.find(({ id }) => id === event.id);
    const hero = actor && isKillable(ACTORS[actor.kind]) ? heroes[actor.blame] : undefined;
    if (!actor || !hero?.build) return;
    if (event.type === 'hit') onHit(world, hero, hero.build, actor);
    else onKill(world, hero, actor);
    return;
  }
  const hero = 'seat' in event ? heroes[event.seat] : undefined;
  if (!hero?.build) return;
  if (event.type === 'fired') onFired(world, hero, hero.build);
  else if (event.type === 'landed') onLanded(world, hero);
  else if (event.type === 'hurt') onHurt(world, hero);
}
