import type { Maze } from '#shared/games/mango/maze.ts';
import { heroChin, heroHead, hungryFace, iceBlock, SHMOLLUX_BODIES, scaredFace, whirlpool } from '../art/cast.ts';
import { ITEM_MODELS, spikedFrame } from '../art/item-models.ts';
import type { Painter } from './painter.ts';

const UNDERGROUND = { x: 0, y: -100, z: 0 };

/**
 * A model or a shader is made when it is first drawn, which must not be the moment that a Shmollux comes round a
 * corner. Each step of this draws one where nobody sees it, so a step a frame is done within the countdown.
 */
export function* warmUp(painter: Painter, { items }: Maze): Generator<void> {
  const itemModels = new Set(items.map(({ item }) => ITEM_MODELS[item]));
  const cast = [...Object.values(SHMOLLUX_BODIES), hungryFace, scaredFace, heroHead, heroChin];
  for (const model of [...cast, ...itemModels, spikedFrame, whirlpool]) yield painter.draw(model, UNDERGROUND);
  yield painter.draw(iceBlock, UNDERGROUND, undefined, 'spectre');
  yield painter.shadow(0, 0, 0.01);
}
