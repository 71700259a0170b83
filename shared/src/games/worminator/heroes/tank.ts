import { createActor } from '../actors/spawning.ts';
import { cueHero } from '../announce.ts';
import { type Actor, type Hero, NOBODY, type World } from '../state.ts';
import { JUMP } from '../tables/hero.ts';
import { launch } from './motion.ts';

export function boardTank(world: World, hero: Hero, tank: Actor): void {
  world.state.actors = world.state.actors.filter((actor) => actor !== tank);
  launch(hero, 0);
  Object.assign(hero, { x: tank.x, y: tank.y, vx: 0, vy: 0, gait: 'tank', isDucking: false, tank: tank.id });
  hero.warps++;
  cueHero(world, hero, 'boarded');
}

/** Parks the tank, if the hero is in one, and hops out of it. */
export function leaveTank(world: World, hero: Hero): void {
  if (hero.gait !== 'tank') return;
  world.state.actors.push(createActor(world.state, hero.tank, 'tank', hero, hero.facing));
  hero.touching.push(hero.tank);
  hero.tank = NOBODY;
  hero.gait = 'foot';
  launch(hero, JUMP.launchSpeed);
  cueHero(world, hero, 'dismounted');
}
