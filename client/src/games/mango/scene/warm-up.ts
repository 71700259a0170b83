// A model or a shader is made when it is first drawn, which must not be the moment that a Shmollux comes round a
// corner. These draw each one where nobody sees it, a step to a frame, and are done within the countdown.
import type { Camera } from 'three';
import type { Maze } from '#shared/games/mango/maze.ts';
import type { SlicedWork } from '../../../render/sliced-work.ts';
import { crown, dazedFace, heroChin, heroHead, hungryFace, SHMOLLUX_BODIES, scaredFace, teeth } from '../art/cast.ts';
import { WHITE } from '../art/colours.ts';
import { iceBlock, spark } from '../art/effects.ts';
import { chequeredFlag, whirlpool } from '../art/fixtures.ts';
import { ITEM_MODELS, spikedFrame } from '../art/item-models.ts';
import { MATERIALS, type Painter } from './painter.ts';

const UNDERGROUND = { x: 0, y: -100, z: 0 };

/** The first use of a shader waits for all that the graphics card has in hand, so this goes before the maze shows. */
export function* warmUpShaders(painter: Painter, camera: Camera): SlicedWork {
  for (const material of MATERIALS) painter.draw(spark, UNDERGROUND, WHITE, material);
  yield painter.compile(camera);
  for (const material of MATERIALS) yield painter.draw(spark, UNDERGROUND, WHITE, material);
}

export function* warmUpModels(painter: Painter, { items }: Maze): SlicedWork {
  const itemModels = new Set(items.map(({ item }) => ITEM_MODELS[item]));
  const creatures = [...Object.values(SHMOLLUX_BODIES), hungryFace, scaredFace, heroHead, heroChin];
  const moments = [teeth, dazedFace, crown];
  for (const model of [...creatures, ...moments, ...itemModels, spikedFrame, whirlpool, chequeredFlag]) {
    yield painter.draw(model, UNDERGROUND);
  }
  yield painter.draw(iceBlock, UNDERGROUND, WHITE, 'spectre');
}
