import type { Aim } from '#shared/games/worminator/heroes/aiming.ts';
import { remember } from '../../../remember.ts';
import { Bitmap } from '../art/bitmap.ts';
import { along, gripAt } from '../scene/aim.ts';
import { gunSprite } from '../sprites/guns.ts';
import { heroSprite } from '../sprites/hero.ts';
import { shotSprite } from '../sprites/shots.ts';

const SPACING = 46;
const POSES = [
  { pitch: -2, stance: 'stand' },
  { pitch: -1, stance: 'walk' },
  { pitch: 0, stance: 'duck' },
  { pitch: 2, stance: 'fall' },
] as const;

/** The hero firing up, aslant, from a duck, and down from the air. */
export const aimingPicture = remember(() => {
  const picture = new Bitmap({ left: -18, top: -64, width: SPACING * POSES.length + 8, height: 66 });
  for (const [place, { pitch, stance }] of POSES.entries()) {
    const feet = { x: place * SPACING + (stance === 'fall' ? 18 : 0), y: stance === 'fall' ? -26 : 0 };
    const aim: Aim = { facing: 1, pitch };
    const grip = gripAt(feet, aim, { isDucking: stance === 'duck' });
    const shot = along(aim, grip, 35);
    picture.draw(heroSprite('worminator', 0, stance, 0, 0), feet.x, feet.y);
    picture.draw(gunSprite('minigun', 0, true, pitch), grip.x, grip.y);
    picture.draw(shotSprite('bullet', 0, pitch * 2), shot.x, shot.y);
  }
  return picture;
});
