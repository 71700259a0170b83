import { DataArrayTexture, LinearMipmapLinearFilter } from 'three';
import type { SlicedWork } from '../../../render/sliced-work.ts';
import { type Quarter, TRIMS } from '../art/colours.ts';
import { paintClosedManhole, paintHut, paintMural, paintPost, paintRubble } from '../art/markings.ts';
import { Pixels, TEXTURE_SIZE } from '../art/pixels.ts';
import type { Storey, Theme } from '../art/theme.ts';

const QUARTERS = [0, 1, 2, 3] as const satisfies Quarter[];

/** Where each picture is in a world's stack of textures. */
export interface Layers extends Record<Covering, number> {
  /** By quarter. */
  walls: { plain: number; features: number[]; mural: number }[];
  tops: Record<Storey, number>;
}

type Covering = 'floor' | 'corridor' | 'closedManhole' | 'hut' | 'rubble' | 'post';

export function* paintSurfaces(theme: Theme): SlicedWork<{ texture: DataArrayTexture; layers: Layers }> {
  const pages: Pixels[] = [];
  function* layer(paint: (p: Pixels) => void, beneath = -1): SlicedWork<number> {
    yield;
    const page = new Pixels(String(pages.length));
    page.data.set(pages[beneath]?.data ?? []);
    paint(page);
    return pages.push(page) - 1;
  }

  const walls: Layers['walls'] = [];
  for (const quarter of QUARTERS) {
    const plain = yield* layer((p) => theme.paintWall(p, TRIMS[quarter]));
    const features: number[] = [];
    for (const paint of theme.wallFeatures) features.push(yield* layer((p) => paint(p, TRIMS[quarter]), plain));
    walls.push({ plain, features, mural: yield* layer((p) => paintMural(p, quarter, theme.muralFrame), plain) });
  }
  const floor = yield* layer((p) => theme.paintFloor(p, false));
  const layers = {
    walls,
    floor,
    corridor: yield* layer((p) => theme.paintFloor(p, true)),
    closedManhole: yield* layer(paintClosedManhole, floor),
    hut: yield* layer(paintHut, floor),
    rubble: yield* layer(paintRubble, floor),
    post: yield* layer(paintPost, floor),
    tops: {
      low: yield* layer((p) => theme.paintTop(p, 'low')),
      full: yield* layer((p) => theme.paintTop(p, 'full')),
      tower: yield* layer((p) => theme.paintTop(p, 'tower')),
    },
  };

  const data = new Uint8Array(pages.length * TEXTURE_SIZE * TEXTURE_SIZE * 4);
  for (const [index, page] of pages.entries()) data.set(page.data, index * page.data.length);
  const texture = new DataArrayTexture(data, TEXTURE_SIZE, TEXTURE_SIZE, pages.length);
  Object.assign(texture, { minFilter: LinearMipmapLinearFilter, generateMipmaps: true, needsUpdate: true });
  return { texture, layers };
}
