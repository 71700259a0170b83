import { describe, expect, test } from 'vitest';
import { ACTOR_IDS, ACTORS, isKillable } from '#shared/games/worminator/tables/actors.ts';
import { SKINS } from '#shared/games/worminator/tables/looks.ts';
import { PICKUPS } from '#shared/games/worminator/tables/pickups.ts';
import { idsOf } from '#shared/games/worminator/tables/table.ts';
import { WEAPON_IDS } from '#shared/games/worminator/tables/weapons.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import { Bitmap } from '../art/bitmap.ts';
import { WHITE } from '../art/colour.ts';
import { times } from '../art/lists.ts';
import { actorSprite } from './actors.ts';
import { gunSprite } from './guns.ts';
import { faceSprite, heroSprite, MOST_WOUNDS, seatRamp } from './hero.ts';
import { pickupSprite } from './pickups.ts';
import { WALK_FRAMES } from './worm-parts.ts';

const ENEMIES = ACTOR_IDS.filter((id) => isKillable(ACTORS[id]));

const countDistinct = (sprites: Bitmap[]) => new Set(sprites.map(({ pixels }) => pixels.join())).size;

function silhouetteOf(sprite: Bitmap): Uint32Array {
  const card = new Bitmap({ left: -64, top: -112, width: 128, height: 128 });
  card.draw(sprite, 0, 0, { paint: WHITE });
  return card.pixels;
}

/** The share of the pixels that either covers which both do. */
function likeness(a: Uint32Array, b: Uint32Array): number {
  return a.filter((pixel, index) => pixel && b[index]).length / a.filter((pixel, index) => pixel || b[index]).length;
}

describe('enemies', () => {
  test('no two have nearly the same silhouette', () => {
    const shapes = ENEMIES.map((id) => ({ id, shape: silhouetteOf(actorSprite(id)) }));
    const twins = shapes.flatMap((one, index) =>
      shapes
        .slice(index + 1)
        .flatMap((other) => (likeness(one.shape, other.shape) > 0.8 ? [`${one.id}, ${other.id}`] : [])),
    );
    expect(twins).toEqual([]);
  });

  test.each(ENEMIES)('%s moves, or shows that it is about to attack', (id) => {
    const { speed, gun, mind, behaviour } = ACTORS[id];
    if (speed > 0)
      expect(countDistinct(times(WALK_FRAMES).map((frame) => actorSprite(id, 'move', frame)))).toBeGreaterThan(1);
    const windsUp = gun || mind || ['hopper', 'boss'].includes(behaviour);
    if (windsUp) expect(countDistinct([actorSprite(id, 'rest'), actorSprite(id, 'windUp')])).toBe(2);
    expect(speed > 0 || windsUp).toBeTruthy();
  });

  test.each(ENEMIES)('%s fills most of the box that can be hit', (id) => {
    const { width, height } = actorSprite(id);
    expect(width * SUBPIXELS).toBeGreaterThanOrEqual(ACTORS[id].width * 0.8);
    expect(height * SUBPIXELS).toBeGreaterThanOrEqual(ACTORS[id].height * 0.8);
  });
});

describe('heroes', () => {
  test.each(SKINS)('$name shows the colour of its seat with a gun in hand', ({ id }) => {
    const card = new Bitmap({ left: -24, top: -40, width: 48, height: 40 });
    card.draw(heroSprite(id, 5, 'stand', 0, 0), 0, 0);
    card.draw(gunSprite('minigun', 0, true), 5, -13);
    expect(card.pixels.filter((colour) => seatRamp(5).includes(colour)).length).toBeGreaterThan(40);
  });

  test.each(SKINS)('each wound shows on $name', ({ id }) => {
    const stages = times(MOST_WOUNDS + 1).map((wounds) => heroSprite(id, 0, 'stand', 0, wounds));
    expect(countDistinct(stages)).toBe(MOST_WOUNDS + 1);
  });

  test('each wound shows on the face in the status bar', () => {
    expect(countDistinct(times(MOST_WOUNDS + 1).map((wounds) => faceSprite(0, wounds, 'calm')))).toBe(MOST_WOUNDS + 1);
  });
});

test('every skin, weapon and pickup has a picture of its own', () => {
  expect(countDistinct(SKINS.map(({ id }) => heroSprite(id, 0, 'stand', 0, 0)))).toBe(SKINS.length);
  expect(countDistinct(WEAPON_IDS.map((id) => gunSprite(id, 0, true)))).toBe(WEAPON_IDS.length);
  expect(countDistinct(idsOf(PICKUPS).map((id) => pickupSprite(id)))).toBe(idsOf(PICKUPS).length);
});
