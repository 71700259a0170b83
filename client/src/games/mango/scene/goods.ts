import { hashPlain } from '#shared/engine/hash.ts';
import { canTake } from '#shared/games/mango/goods.ts';
import { ITEMS, type ItemId } from '#shared/games/mango/items.ts';
import { boxesLeft, hasGoods, isUnder } from '#shared/games/mango/status.ts';
import { PALETTE } from '../../../palette.ts';
import { beam, pointer, tin, whirlpool } from '../art/cast.ts';
import { colourOfGate, TIN_BLUE } from '../art/colours.ts';
import { ITEM_LOOKS, ITEM_MODELS, spikedFrame } from '../art/item-models.ts';
import type { Spill } from './lighting.ts';
import type { Painter } from './painter.ts';
import type { Shot } from './shot.ts';
import { distanceBetween, middleOf, type Place } from './sight.ts';

const ITEM_HEIGHT = 0.3;
/** Something this near would fill the screen. */
const TOO_NEAR = 0.4;

/** Tins show what they are worth to the player who looks at them. */
export function colourOfTins({ me }: Shot): string {
  if (isUnder(me, 'ultraPoints')) return ITEM_LOOKS.ultraPoints.colour;
  return isUnder(me, 'negativeBoxes') ? PALETTE.danger : TIN_BLUE;
}

function drawItem(painter: Painter, spill: Spill, shot: Shot, place: Place, item: ItemId): void {
  const { eye, seconds, me } = shot;
  if (distanceBetween(place, eye) < TOO_NEAR) return;
  const isMalus = ITEMS[item].kind === 'malus';
  const colour = isMalus ? PALETTE.danger : ITEM_LOOKS[item].colour;
  const phase = seconds * 2.2 + place.x + place.z;
  const toEye = Math.atan2(eye.z - place.z, eye.x - place.x) - Math.PI / 2;
  const pose = { ...place, y: ITEM_HEIGHT + Math.sin(phase) * 0.025, yaw: toEye };
  const material = canTake(me, item) ? 'toy' : 'spectre';
  // It spins fast while it is edge on, and lingers while its shape can be read.
  painter.draw(ITEM_MODELS[item], { ...pose, yaw: toEye + phase - Math.sin(phase * 2) * 0.45 }, undefined, material);
  if (isMalus) painter.draw(spikedFrame, { ...pose, nod: seconds * 0.6 }, undefined, material);
  const behind = 0.25 / distanceBetween(place, eye);
  painter.halo(place.x + (place.x - eye.x) * behind, pose.y, place.z + (place.z - eye.z) * behind, 0.85, colour);
  painter.shadow(place.x, place.z, 0.3);
  spill.add(place, colour, 1.3, 0.45);
}

function drawPost(painter: Painter, spill: Spill, { frame, seconds, eye }: Shot, place: Place): void {
  if (boxesLeft(frame.view) > 0) return;
  spill.add(place, PALETTE.action, 5);
  if (distanceBetween(place, eye) < TOO_NEAR) return;
  painter.draw(
    pointer,
    { ...place, y: 0.3 + Math.abs(Math.sin(seconds * 3)) * 0.15, yaw: seconds * 2 },
    PALETTE.action,
  );
  painter.draw(beam, { ...place, y: 0 }, '#b8862a', 'spectre');
}

/** The boxes, the items, the gates and the winning post. */
export function drawGoods(painter: Painter, spill: Spill, shot: Shot): void {
  const { view } = shot.frame;
  const { grid, items, maze, post, huts } = view.stage;
  const tinColour = colourOfTins(shot);
  for (const square of shot.inSight) {
    if (!hasGoods(view, square)) continue;
    const place = middleOf(grid, square);
    const item = items.get(square)?.item;
    if (item) {
      drawItem(painter, spill, shot, place, item);
    } else {
      painter.draw(tin, { ...place, y: 0, yaw: hashPlain(square) % 7 }, tinColour);
      spill.add(place, tinColour, 0.9, 0.1);
    }
  }
  for (const gate of maze.gates) {
    const square = grid.squareOf(gate);
    const place = middleOf(grid, square);
    spill.add(place, colourOfGate(gate.pair), 2, 0.8);
    if (!shot.inSight.has(square) || distanceBetween(place, shot.eye) < TOO_NEAR) continue;
    painter.draw(whirlpool, { ...place, y: 0, yaw: -shot.seconds * 4 }, colourOfGate(gate.pair));
    painter.halo(place.x, 0.35, place.z, 1.1, colourOfGate(gate.pair));
  }
  for (const [hut, square] of huts.entries()) {
    if (!view.state.destroyedHuts.includes(hut)) spill.add(middleOf(grid, square), '#ff3d5a', 1.2, 0.3);
  }
  if (post !== null) drawPost(painter, spill, shot, middleOf(grid, post));
}
