import { copyPlain } from '../../../engine/plain.ts';
import { silentWorld } from '../attempt.ts';
import { isWithin } from '../box.ts';
import type { Actor, Hero, View, World } from '../state.ts';
import { stepWorld } from '../step.ts';
import { px } from '../units.ts';

const STAGE_REACH = { width: px(400), height: px(280) };

/** A copy of the part of the world that is near a hero. */
export function forkAround({ stage, state }: View, hero: Hero): World {
  const actors = state.actors.filter(
    (actor) => actor.isAwake && (isFeltFromAfar(actor) || isWithin(actor, hero, STAGE_REACH)),
  );
  return silentWorld(stage, copyPlain({ ...state, actors }));
}

export function stepWith(world: World, hero: Hero, held: number): void {
  hero.pressed |= held & ~hero.held;
  hero.held = held;
  stepWorld(world);
}

/** The stomping foot is wider than a screen's half, so it matters even when its middle is far off. */
export function isFeltFromAfar({ kind }: Actor): boolean {
  return kind === 'stompingFoot';
}
