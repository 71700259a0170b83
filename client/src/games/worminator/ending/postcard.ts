import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { Bitmap } from '../art/bitmap.ts';
import { drawBackdrop } from '../scenery/backdrop.ts';
import { Landscape } from '../scenery/landscape.ts';
import type { Cell } from '../scenery/plan.ts';
import { landmarkSprite } from '../scenery/scenery-sprites.ts';
import { gunSprite } from '../sprites/guns.ts';
import { GRIP, heroSprite } from '../sprites/hero.ts';

const SIZE = { width: 480, height: 144 };
const FLOOR_ROW = 8;
/** The postcard is a strip from just above the horizon of a taller view. */
const SKY = { top: -130, height: 280 };
const HERO_SPACING = 44;

/** A theme's ground and landmarks under a backdrop, with a hero for each badge. */
export function postcardOf(theme: ThemeId, backdrop: ThemeId, badges: readonly number[]): Bitmap {
  const card = new Bitmap({ left: 0, top: 0, ...SIZE });
  const floor = FLOOR_ROW * TILE_PIXELS;
  const cellAt = (_: number, row: number): Cell => ({
    tile: row < FLOOR_ROW ? 'empty' : 'solid',
    background: 'none',
    foreground: 'none',
    effect: 'none',
  });
  drawBackdrop(card, backdrop, { left: 0, width: SIZE.width, ...SKY }, floor - SKY.top + 12);
  new Landscape({ theme, cellAt }).drawBack(card, card, 0);
  card.draw(landmarkSprite(theme, 1), 56, floor);
  card.draw(landmarkSprite(theme, 0), SIZE.width - 48, floor);
  for (const [place, badge] of badges.entries()) {
    const x = SIZE.width / 2 + (place - badges.length / 2 + 0.5) * HERO_SPACING;
    card.draw(heroSprite('worminator', badge, 'stand', 0, place % 3), x, floor);
    card.draw(gunSprite(place % 2 ? 'rocketLauncher' : 'minigun', 0, true), x + GRIP.ahead, floor - GRIP.above);
  }
  return card;
}
