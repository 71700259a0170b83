import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { remember } from '../../../remember.ts';
import { Bitmap } from '../art/bitmap.ts';
import * as C from '../art/colour.ts';
import { sketch } from '../art/pen.ts';
import { grille, type Unit } from './furniture.ts';
import { gloomOf, plasterOf } from './ground.ts';
import type { Prop } from './props.ts';
import { THEME_LOOKS } from './themes.ts';

/** A copy that has sunk part of the way into a colour, as scenery does, so that it is not taken for something to use. */
export function faded(sprite: Bitmap, towards: C.Colour, share: number): Bitmap {
  const copy = new Bitmap(sprite);
  for (let index = 0; index < copy.pixels.length; index++) {
    const colour = sprite.pixels[index];
    if (colour) copy.pixels[index] = C.mix(colour, towards, share);
  }
  return copy;
}

function scenerySprite(theme: ThemeId, prop: Prop | undefined, variant: number, fade: number, reach: number): Bitmap {
  const gloom = gloomOf(theme, 'wall');
  return faded(
    sketch((pen) => prop?.(pen, variant), { reach, outline: gloom }),
    gloom,
    fade,
  );
}

export const propSprite = remember((theme: ThemeId, index: number, variant: number) =>
  scenerySprite(theme, THEME_LOOKS[theme].props[index], variant, 0.34, 48),
);

export const fittingSprite = remember((theme: ThemeId, index: number, variant: number) =>
  scenerySprite(theme, THEME_LOOKS[theme].fittings[index], variant, 0.5, 24),
);

export const landmarkSprite = remember((theme: ThemeId, size: 0 | 1) =>
  scenerySprite(theme, THEME_LOOKS[theme].landmarks[size], 0, 0.25, 88),
);

export const muralSprite = remember((theme: ThemeId, index: number, variant: number, wall: 'wall' | 'panel') => {
  const sprite = sketch((pen) => THEME_LOOKS[theme].murals[index]?.(pen, variant), { reach: 32 });
  return faded(sprite, C.mix(gloomOf(theme, wall), plasterOf(theme, wall), 0.6), 0.68);
});

export const relicSprite = remember((theme: ThemeId, index: number, variant: number) => {
  const sprite = sketch((pen) => THEME_LOOKS[theme].relics[index]?.(pen, variant), { reach: 32 });
  return faded(sprite, C.mix(gloomOf(theme, 'ground'), THEME_LOOKS[theme].ground[1][0], 0.5), 0.77);
});

/** Sunk into the wall behind it, so that nobody tries to stand on it. */
function furnishing(theme: ThemeId, unit: Unit | undefined): Bitmap {
  const { timber, accent } = THEME_LOOKS[theme];
  const sprite = sketch((pen) => unit?.(pen, timber, accent), { reach: 34, outline: 0 });
  return faded(sprite, C.mix(gloomOf(theme, 'wall'), plasterOf(theme, 'wall'), 0.35), 0.64);
}

export const unitSprite = remember((theme: ThemeId, index: number) =>
  furnishing(theme, THEME_LOOKS[theme].furniture[index]),
);
export const grilleSprite = remember((theme: ThemeId) => furnishing(theme, grille));
