import { type Attack, WEAPONS, type WeaponId } from '#shared/games/worminator/tables/weapons.ts';
import { remember } from '../../../remember.ts';
import type { Point } from '../../contract.ts';
import { Bitmap } from '../art/bitmap.ts';
import { actorSprite } from '../sprites/actors.ts';
import { blastSprite } from '../sprites/explosions.ts';
import { drawFlame } from '../sprites/flame.ts';
import { GUN_LOOKS, gunSprite } from '../sprites/guns.ts';
import { GRIP, heroSprite } from '../sprites/hero.ts';
import { drawRay } from '../sprites/rays.ts';
import { shotSprite } from '../sprites/shots.ts';

const CARD = { left: -22, top: -40, width: 112, height: 42 };
const SHOT_X = 62;

function drawAttack(card: Bitmap, attack: Attack, { x, y }: Point): void {
  if (attack.type === 'mine') card.draw(actorSprite(attack.walks ? 'walkingMine' : 'mine'), SHOT_X, 0);
  if (attack.type === 'ray') drawRay(card, attack.look, { x, y }, { x: CARD.width, y }, 0.12);
  if (attack.type === 'ray' && attack.blast) card.draw(blastSprite('fire', 10, 3), SHOT_X + 14, y);
  if (attack.type !== 'shots') return;
  for (const side of attack.spread.map(Math.sign))
    card.draw(shotSprite(attack.shot, 0), SHOT_X - side * 12, y + side * 6);
}

/** The hero with a weapon in hand, and what it fires in flight. */
export const weaponPicture = remember((weapon: WeaponId, isAlternate: boolean) => {
  const card = new Bitmap(CARD);
  const { normal, alternate = normal } = WEAPONS[weapon];
  const muzzle = { x: GRIP.ahead + GUN_LOOKS[weapon].muzzle, y: -GRIP.above };
  card.draw(heroSprite('worminator', 0, 'stand', 0, 0), 0, 0);
  card.draw(gunSprite(weapon, 0, true), GRIP.ahead, muzzle.y);
  if (weapon === 'flamethrower') drawFlame(card, muzzle.x, muzzle.y, 48, 7, 0);
  drawAttack(card, (isAlternate ? alternate : normal).attack, muzzle);
  return card;
});
