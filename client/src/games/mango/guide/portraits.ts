import { PerspectiveCamera } from 'three';
import { ITEM_IDS, type ItemId, isMalus } from '#shared/games/mango/items.ts';
import { TEMPERAMENTS, type Temperament } from '#shared/games/mango/state.ts';
import { PALETTE } from '../../../palette.ts';
import { borrowRenderer } from '../../../render/renderer.ts';
import { crown, dazedFace, heroChin, heroHead, hungryFace, SHMOLLUX_BODIES } from '../art/cast.ts';
import { BOX_BLUE, SHMOLLUX_COLOURS } from '../art/colours.ts';
import { carton, pointer } from '../art/fixtures.ts';
import { ITEM_MODELS, spikedFrame } from '../art/item-models.ts';
import { Painter } from '../scene/painter.ts';

const PIXELS = 192;

export type PortraitId = ItemId | Temperament | 'box' | 'crown' | 'post' | 'eaten' | 'shmixman';
type Portraits = Record<PortraitId, string>;

/** A picture of each thing in the guide, as an address, taken with the game's own models. */
export function takePortraits(): Portraits {
  const renderer = borrowRenderer();
  const painter = new Painter(renderer);
  const camera = new PerspectiveCamera(30);
  camera.position.set(0, 0.2, 1.1);
  camera.lookAt(0, 0, 0);
  renderer.setSize(PIXELS, PIXELS, false);
  renderer.setClearColor(PALETTE.raised);

  function take(id: PortraitId, pose: () => void): [string, string] {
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
  const others = [
    take('box', () => painter.draw(carton, { ...middle, y: -0.15, yaw: 0.6, lean: -0.3, size: 2.2 }, BOX_BLUE)),
    take('crown', () => painter.draw(crown, { ...middle, y: -0.15, size: 1.7 })),
    take('post', () => painter.draw(pointer, { ...middle, y: -0.22, size: 1.35 }, PALETTE.action)),
    take('eaten', () => painter.draw(dazedFace, { ...middle, yaw: 1.3 }, SHMOLLUX_COLOURS.ambusher)),
    take('shmixman', () => {
      const pose = { ...middle, y: -0.05, yaw: 0.9, size: 0.8 };
      painter.draw(heroHead, { ...pose, nod: 0.35 }, PALETTE.action);
      painter.draw(heroChin, { ...pose, nod: -0.3 }, PALETTE.action);
    }),
  ];
  painter.dispose();
  return Object.fromEntries([...items, ...shmolluxes, ...others]) as Portraits;
}
