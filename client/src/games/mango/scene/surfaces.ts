import { Color, DataArrayTexture, LinearMipmapLinearFilter } from 'three';
import { type Quarter, TRIMS } from '../art/colours.ts';
import { paintClosedManhole, paintHut, paintMural, paintPost, paintRubble } from '../art/markings.ts';
import { Pixels, TEXTURE_SIZE } from '../art/pixels.ts';
import type { Theme } from '../art/theme.ts';

const QUARTERS = [0, 1, 2, 3] as const satisfies Quarter[];

/** Paints all of a world's textures into one stack. A layer is named by a colour, as the surface material wants it. */
export function paintSurfaces(theme: Theme) {
  const pages: Pixels[] = [];
  function layer(paint: (p: Pixels) => void, beneath?: Color): Color {
    const page = new Pixels(String(pages.length));
    page.data.set((beneath && pages[beneath.r]?.data) ?? []);
    paint(page);
    return new Color().setRGB(pages.push(page) - 1, 0, 0);
  }

  const walls = QUARTERS.map((quarter) => {
    const plain = layer((p) => theme.paintWall(p, TRIMS[quarter]));
    const features = theme.wallFeatures.map((paint) => layer((p) => paint(p, TRIMS[quarter]), plain));
    return { plain, features, mural: layer((p) => paintMural(p, quarter, theme.muralFrame), plain) };
  });
  const floor = layer((p) => theme.paintFloor(p, false));
  const layers = {
    walls,
    floor,
    corridor: layer((p) => theme.paintFloor(p, true)),
    closedManhole: layer(paintClosedManhole, floor),
    hut: layer(paintHut, floor),
    rubble: layer(paintRubble, floor),
    post: layer(paintPost, floor),
    ceiling: layer((p) => theme.paintCeiling?.(p, false)),
    lampCeiling: layer((p) => theme.paintCeiling?.(p, true)),
  };

  const data = new Uint8Array(pages.length * TEXTURE_SIZE * TEXTURE_SIZE * 4);
  for (const [index, page] of pages.entries()) data.set(page.data, index * page.data.length);
  const texture = new DataArrayTexture(data, TEXTURE_SIZE, TEXTURE_SIZE, pages.length);
  Object.assign(texture, { minFilter: LinearMipmapLinearFilter, generateMipmaps: true, needsUpdate: true });
  return { texture, layers };
}

export type Layers = ReturnType<typeof paintSurfaces>['layers'];
