import { WAKING_TICKS, wakeAndSleep } from './actors/spawning.ts';
import { stepActors } from './actors/step.ts';
import { restart, wipeOf } from './attempt.ts';
import { reachCheckpoints } from './checkpoints.ts';
import { stepShots } from './combat/shots.ts';
import { stepEncounters } from './encounters.ts';
import { footingsAmong } from './heroes/footings.ts';
import { hullOf } from './heroes/motion.ts';
import { placeHero } from './heroes/placing.ts';
import { stepHero } from './heroes/step.ts';
import { isInWall } from './physics.ts';
import { isPresent } from './queries.ts';
import type { World } from './state.ts';
import { stepTriggers } from './triggers.ts';

/** A door that shuts or a patch that is laid puts whoever was in it aside. */
function freeHeroes(world: World): void {
  for (const hero of world.state.heroes) {
    if (isPresent(hero) && isInWall(world, hero, hullOf(hero))) placeHero(world, hero, hero);
  }
}

function countToEnd(world: World): void {
  const { state } = world;
  if (state.exitTicks !== null) {
    // Nobody waits for a bot, or for someone who is down with nobody left to help.
    const isAwaited = state.heroes.some(({ status, isBot }) => status === 'playing' && !isBot);
    if (--state.exitTicks <= 0 || !isAwaited) state.outcome = 'finished';
    return;
  }
  const isLost = !state.heroes.some(({ status }) => status === 'playing') && state.heroes.some(isPresent);
  state.restartTicks = isLost ? (state.restartTicks ?? wipeOf(world.stage).ticks) - 1 : null;
  // Bullet time would only drag out the wait.
  if (isLost) state.isBulletTime = false;
  if (state.restartTicks === 0) restart(world);
}

/** One step of the world, with the buttons that each hero now holds. */
export function stepWorld(world: World): void {
  const { state } = world;
  const { terrainChanges } = state;
  if (state.time % WAKING_TICKS === 0) wakeAndSleep(world);
  // Platforms move before the heroes whom they carry.
  stepActors(world);
  const footings = footingsAmong(state.actors);
  for (const hero of state.heroes) stepHero(world, footings, hero);
  stepShots(world);
  stepEncounters(world);
  stepTriggers(world);
  if (state.terrainChanges !== terrainChanges) freeHeroes(world);
  if (state.quakeTicks > 0) state.quakeTicks--;
  state.time++;
  reachCheckpoints(world);
  countToEnd(world);
}
