// A boss fights in rounds: it winds up and makes each of its stage's attacks in turn, and the last leaves it open. It
// moves on to a new stage, with a roar, at each third of its health.
import { aimAt, windUp } from '../actors/attacks.ts';
import { enterPhase, isPhaseOver } from '../actors/phases.ts';
import { cueDeed } from '../announce.ts';
import { nearestHero } from '../queries.ts';
import type { Actor, World } from '../state.ts';
import { ACTORS, BOSS_STAGES } from '../tables/actors.ts';
import type { Assault } from '../tables/boss-plan.ts';
import { BOSS } from '../tables/bosses.ts';
import { HERO } from '../tables/hero.ts';
import { px } from '../units.ts';
import { stakeShare } from './armour.ts';
import { prepareAssault, pressAssault } from './assaults.ts';
import { drop, faceQuarry, quarryOf, travel, travelTowards } from './moving.ts';

/** Between attacks it closes to, or backs off to, this far from its quarry. */
const STANDOFF = px(128);

/** The attack that a boss is winding up or making, or will make next. None in an opening. */
export function assaultOf({ kind, stage, assault }: Actor): Assault | undefined {
  return ACTORS[kind].boss?.rounds[stage]?.[assault];
}

function roar(world: World, boss: Actor): void {
  enterPhase(boss, 'roar', BOSS.roarTicks);
  cueDeed(world, boss, 'roared');
}

/** It goes for each hero in turn. */
function pause({ state }: World, boss: Actor): void {
  const playing = state.heroes.filter(({ status }) => status === 'playing');
  boss.quarry = (playing.find(({ seat }) => seat > boss.quarry) ?? playing[0])?.seat ?? boss.quarry;
  enterPhase(boss, 'move', BOSS.pauseTicks[boss.stage]);
}

function beginRound(world: World, boss: Actor): void {
  const { health } = ACTORS[boss.kind];
  const stage = Math.min(BOSS_STAGES - 1, Math.floor((BOSS_STAGES * (health - boss.health)) / health));
  const isNewStage = stage > boss.stage || boss.timer === 0;
  boss.stage = stage;
  boss.assault = 0;
  stakeShare(boss);
  if (isNewStage) roar(world, boss);
  else pause(world, boss);
}

function awaitHeroes(world: World, boss: Actor): void {
  const hero = nearestHero(world.state, boss);
  travel(world, boss, 0);
  const isLockedIn = world.state.fights.some(({ isLocked }) => isLocked);
  if (hero && (isLockedIn || Math.abs(hero.x - boss.x) <= BOSS.notice)) beginRound(world, boss);
}

function stalk(world: World, boss: Actor, next: Assault): void {
  const hero = quarryOf(world, boss) ?? boss;
  faceQuarry(world, boss);
  travelTowards(world, boss, hero.x - boss.facing * STANDOFF, ACTORS[boss.kind].speed);
  if (!isPhaseOver(boss)) return;
  aimAt(boss, hero.x, hero.y - HERO.height / 2);
  windUp(world, boss, next.windUpTicks);
}

function endAssault(world: World, boss: Actor): void {
  boss.assault++;
  boss.vx = 0;
  if (assaultOf(boss)) {
    pause(world, boss);
    return;
  }
  enterPhase(boss, 'stunned', BOSS.openingTicks);
  cueDeed(world, boss, 'opened');
}

export function fightAsBoss(world: World, boss: Actor): void {
  const assault = assaultOf(boss);
  if (!assault) {
    drop(world, boss);
    if (isPhaseOver(boss) || boss.health <= boss.healthFloor) beginRound(world, boss);
  } else if (boss.phase === 'move') {
    if (boss.timer === 0) awaitHeroes(world, boss);
    else stalk(world, boss, assault);
  } else if (boss.phase === 'roar') {
    faceQuarry(world, boss);
    travel(world, boss, 0);
    if (isPhaseOver(boss)) pause(world, boss);
  } else if (boss.phase === 'windUp') {
    prepareAssault(world, boss, assault);
  } else if (pressAssault(world, boss, assault)) {
    endAssault(world, boss);
  }
}
