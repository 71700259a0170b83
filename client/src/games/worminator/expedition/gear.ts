// Draws a hero's upgrades: what they wear, what flies round them, and what trails from their shots.
import { droneOffset, sawOffset } from '#shared/games/worminator/expedition/effects/gear.ts';
import { traitOf, type UpgradeId } from '#shared/games/worminator/expedition/upgrades.ts';
import type { Hero, Shot } from '#shared/games/worminator/state.ts';
import { remember } from '../../../remember.ts';
import type { Point } from '../../contract.ts';
import { BLUE, CYAN } from '../art/colour.ts';
import { drawLine } from '../art/line.ts';
import { times } from '../art/lists.ts';
import { sketch } from '../art/pen.ts';
import type { Style, Surface } from '../art/surface.ts';
import { inPixels, type Moment } from '../scene/moment.ts';
import { discSprite, ringSprite } from '../sprites/effects.ts';
import { headOf, type Pose } from '../sprites/worm-parts.ts';
import { drone, sawBlade } from './icons.ts';
import { type Place, UPGRADE_LOOKS } from './looks.ts';

/** The middle of the chest lies this far below that of the head. */
const NECK_PIXELS = { standing: 11, ducked: 2 };
const BUBBLE = { radius: 21, above: 16 };
const BULWARK = { ahead: 20, above: 30, height: 30 };
const SPINS_PER_SECOND = 20;

const wornSprite = remember((id: UpgradeId) => {
  const look = UPGRADE_LOOKS[id];
  return look.shows === 'worn' ? { place: look.place, sprite: sketch(look.draw) } : null;
});
const droneSprite = remember((frame: number) => sketch((pen) => drone(pen, frame ? 7 : 4)));
const sawSprite = remember((frame: number) => sketch((pen) => sawBlade(pen, frame / 2)));

function anchorOf(place: Place, pose: Pose): Point {
  const head = headOf(pose);
  if (place === 'head') return head;
  const neck = NECK_PIXELS[pose.stance === 'duck' ? 'ducked' : 'standing'];
  return { x: 0, y: place === 'tail' ? 0 : head.y + neck };
}

/** Call it before the hero's body for what is `isBehind` it, and again after for the rest. */
export function drawWorn(surface: Surface, hero: Hero, feet: Point, pose: Pose, isBehind: boolean, style: Style): void {
  for (const id of hero.build?.upgrades ?? []) {
    const worn = wornSprite(id);
    if (!worn || (worn.place === 'back') !== isBehind) continue;
    const { x, y } = anchorOf(worn.place, pose);
    surface.draw(worn.sprite, feet.x + x * hero.facing, feet.y + y, style);
  }
}

export function drawGadgets(surface: Surface, { view, seconds }: Moment, hero: Hero, { x, y }: Point): void {
  if (!hero.build) return;
  const frame = Math.floor(seconds * SPINS_PER_SECOND) % 2;
  for (const index of times(traitOf(hero, 'drones'))) {
    const offset = inPixels(droneOffset(hero, index));
    const bob = Math.round(Math.sin(seconds * 4 + index) * 1.5);
    surface.draw(droneSprite(frame), x + offset.x, y + offset.y + bob, { scaleX: hero.facing });
  }
  for (const index of times(traitOf(hero, 'saws'))) {
    const offset = inPixels(sawOffset(hero, index, view.state.time));
    surface.draw(sawSprite(frame), x + offset.x, y + offset.y);
  }
  if (traitOf(hero, 'bubble') > 0 && hero.build.bubbleTicks === 0) {
    surface.draw(discSprite(BUBBLE.radius), x, y - BUBBLE.above, { paint: CYAN[2], opacity: 0.15 });
    surface.draw(ringSprite(BUBBLE.radius), x, y - BUBBLE.above, { paint: CYAN[3], opacity: 0.7 });
  }
  if (traitOf(hero, 'cover') > 0) {
    const front = x + hero.facing * BULWARK.ahead;
    surface.fill(BLUE[2], front - 2, y - BULWARK.above, 4, BULWARK.height, { opacity: 0.5, glows: true });
    surface.fill(BLUE[3], front + hero.facing - 1, y - BULWARK.above + 3, 2, BULWARK.height - 6);
  }
}

/** Each upgrade that has a trail adds its own length to the last one's. None is longer than the shot has flown. */
export function drawTrail(surface: Surface, owner: Hero | undefined, shot: Shot, at: Point): void {
  if (!owner?.build) return;
  const velocity = inPixels({ x: shot.vx, y: shot.vy });
  const speed = Math.hypot(velocity.x, velocity.y);
  const behind = (pixels: number) => ({
    x: at.x - (velocity.x / speed) * pixels,
    y: at.y - (velocity.y / speed) * pixels,
  });
  let drawn = 0;
  for (const id of owner.build.upgrades) {
    const look = UPGRADE_LOOKS[id];
    if (look.shows !== 'trail' || drawn >= speed * shot.age) continue;
    drawLine(surface, look.colour, behind(drawn), behind(drawn + look.length), 2, { opacity: 0.75 });
    drawn += look.length;
  }
}
