import type { Phase } from '#shared/games/worminator/state.ts';
import { ACTORS, type ActorId } from '#shared/games/worminator/tables/actors.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import { remember } from '../../../remember.ts';
import type { Bitmap } from '../art/bitmap.ts';
import { sketch } from '../art/pen.ts';
import type { ActorLook } from './actor-look.ts';
import { BOSSES } from './bosses.ts';
import { MACHINES } from './machines.ts';
import { MIDWAY_BOSSES } from './midway-bosses.ts';
import { MUTANTS } from './mutants.ts';
import { PREDATORS } from './predators.ts';
import { REBELS } from './rebels.ts';
import { ROBOTS } from './robots.ts';
import { SPECIALISTS } from './specialists.ts';
import { WALK_FRAMES } from './worm-parts.ts';

export const ACTOR_LOOKS: Record<ActorId, ActorLook> = {
  ...REBELS,
  ...ROBOTS,
  ...MUTANTS,
  ...SPECIALISTS,
  ...PREDATORS,
  ...BOSSES,
  ...MIDWAY_BOSSES,
  ...MACHINES,
};

/** Guns and aerials stick this far out of an actor's box. */
const OVERHANG = 28;
const GREATEST_REACH = 208;

const sketchActor = remember((kind: ActorId, phase: Phase, frame: number, stage: number) => {
  const { width, height } = ACTORS[kind];
  const reach = Math.min(GREATEST_REACH, Math.max(width / 2, height) / SUBPIXELS + OVERHANG);
  return sketch((pen) => ACTOR_LOOKS[kind].draw(pen, { phase, frame, stage }), { reach });
});

export function actorSprite(kind: ActorId, phase: Phase = 'move', frame = 0, stage = 0): Bitmap {
  return ACTOR_LOOKS[kind].isStill
    ? sketchActor(kind, 'move', 0, 0)
    : sketchActor(kind, phase, frame % WALK_FRAMES, stage);
}
