import { PerspectiveCamera } from 'three';
import { ITEM_IDS, type ItemId, isMalus } from '#shared/games/mango/items.ts';
import { TEMPERAMENTS, type Temperament } from '#shared/games/mango/state.ts';
import { PALETTE } from '../../../palette.ts';
import { borrowRenderer } from '../../../render/renderer.ts';
import { hungryFace, SHMOLLUX_BODIES } from '../art/cast.ts';
import { SHMOLLUX_COLOURS } from '../art/colours.ts';
import { ITEM_MODELS, spikedFrame } from '../art/item-models.ts';
import { Painter } from '../scene/painter.ts';

const PIXELS = 192;

export type Portraits = Record<ItemId | Temperament, string>;

/** A picture of each item and Shmollux, as an address, taken with the game's own models. */
export function takePortraits(): Portraits {
  const renderer = borrowRenderer();
  const painter = new Painter(renderer);
  const camera = new PerspectiveCamera(30);
  camera.position.set(0, 0.2, 1.1);
  camera.lookAt(0, 0, 0);
  renderer.setSize(PIXELS, PIXELS, false);
  renderer.setClearColor(PALETTE.raised);

  function take(id: string, pose: () => void): [string, string] {
    pose();
    painter.render(camera);
    return [id, renderer.domElement.toDataURL()];
  }
  const middle = { x: 0, y: 0, z: 0 };
  const items = ITEM_IDS.map((id) =>
    take(id, () => {
      painter.draw(ITEM_MODELS[id], { ...middle, yaw: 0.35, size: isMalus(id) ? 1 : 1.35 });
      if (isMalus(id)) painter.draw(spikedFrame, middle);
    }),
  );
  const shmolluxes = TEMPERAMENTS.map((id) =>
    take(id, () => {
      const pose = { ...middle, y: -0.26, yaw: 1.3, size: 0.6 };
      painter.draw(SHMOLLUX_BODIES[id], pose, SHMOLLUX_COLOURS[id]);
      painter.draw(hungryFace, pose);
    }),
  );
  painter.dispose();
  return Object.fromEntries([...items, ...shmolluxes]) as Portraits;
}
