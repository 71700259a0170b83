import { hashPlain } from '#shared/engine/hash.ts';
import { canTake } from '#shared/games/mango/goods.ts';
import { type ItemId, isMalus } from '#shared/games/mango/items.ts';
import type { Maze } from '#shared/games/mango/maze.ts';
import { boxesLeft, hasGoods, isUnder } from '#shared/games/mango/status.ts';
import { PALETTE } from '../../../palette.ts';
import { colourOfGate, HUT_GLOW, TIN_BLUE } from '../art/colours.ts';
import { chequeredFlag, pointer, tin, whirlpool } from '../art/fixtures.ts';
import { colourOfItem, ITEM_LOOKS, ITEM_MODELS, spikedFrame } from '../art/item-models.ts';
import type { Spill } from './lighting.ts';
import type { Painter } from './painter.ts';
import type { Shot } from './shot.ts';
import { distanceBetween, type FloorPoint, middleOf } from './sight.ts';

const ITEM_HEIGHT = 0.34;
const ITEM_SIZE = 1.12;
/** Far enough that its glow does not wash the item out. */
const HALO_BEHIND = 0.35;
/** Something this near would fill the screen. */
const TOO_NEAR = 0.4;

/** Tins show what they are worth to the player who looks at them. */
export function colourOfTins({ me }: Shot): string {
  if (isUnder(me, 'ultraPoints')) return ITEM_LOOKS.ultraPoints.colour;
  return isUnder(me, 'negativeBoxes') ? PALETTE.danger : TIN_BLUE;
}

function drawItem(painter: Painter, spill: Spill, shot: Shot, place: FloorPoint, item: ItemId): void {
  const { eye, seconds, me } = shot;
  if (distanceBetween(place, eye) < TOO_NEAR) return;
  const colour = colourOfItem(item);
  const phase = seconds * 2.2 + place.x + place.z;
  const toEye = Math.atan2(eye.z - place.z, eye.x - place.x) - Math.PI / 2;
  const pose = { x: place.x, z: place.z, y: ITEM_HEIGHT + Math.sin(phase) * 0.025, yaw: toEye, size: ITEM_SIZE };
  const material = canTake(me, item) ? 'toy' : 'spectre';
  // It spins fast while it is edge on, and lingers while its shape can be read.
  painter.draw(ITEM_MODELS[item], { ...pose, yaw: toEye + phase - Math.sin(phase * 2) * 0.45 }, undefined, material);
  if (isMalus(item)) painter.draw(spikedFrame, { ...pose, nod: seconds * 0.6 }, undefined, material);
  const behind = HALO_BEHIND / distanceBetween(place, eye);
  painter.halo(place.x + (place.x - eye.x) * behind, pose.y, place.z + (place.z - eye.z) * behind, 0.85, colour);
  painter.shadow(place.x, place.z, 0.3);
  spill.add(place, colour, 1.3, 0.45);
}

function drawPost(painter: Painter, spill: Spill, { frame, seconds, eye, inSight }: Shot, square: number): void {
  const place = middleOf(frame.view.stage.grid, square);
  const { x, z } = place;
  if (inSight.has(square)) painter.draw(chequeredFlag, { x, y: 0, z });
  if (boxesLeft(frame.view) > 0) return;
  spill.add(place, PALETTE.action, 5, 0.6);
  if (distanceBetween(place, eye) < TOO_NEAR) return;
  painter.draw(pointer, { x, y: 0.3 + Math.abs(Math.sin(seconds * 3)) * 0.15, z, yaw: seconds * 2 }, PALETTE.action);
  painter.shaft(place, 0.42, 7, PALETTE.action, 0.4);
}

function drawGate(
  painter: Painter,
  spill: Spill,
  { frame, seconds, eye, inSight }: Shot,
  gate: Maze['gates'][number],
): void {
  const place = { x: gate.x + 0.5, z: gate.y + 0.5 };
  const colour = colourOfGate(gate.pair);
  spill.add(place, colour, 2, 0.7);
  if (!inSight.has(frame.view.stage.grid.squareOf(gate)) || distanceBetween(place, eye) < TOO_NEAR) return;
  painter.draw(whirlpool, { x: place.x, y: 0, z: place.z, yaw: -seconds * 4 }, colour);
  painter.shaft(place, 0.44, 0.9, colour, 0.5);
}

function drawHut(painter: Painter, spill: Spill, { frame, inSight }: Shot, square: number): void {
  const place = middleOf(frame.view.stage.grid, square);
  spill.add(place, HUT_GLOW, 1.2, 0.3);
  if (inSight.has(square)) painter.shaft(place, 0.33, 0.45, HUT_GLOW, 0.7);
}

/** The boxes, the items, the gates, the huts and the winning post. */
export function drawGoods(painter: Painter, spill: Spill, shot: Shot): void {
  const { view } = shot.frame;
  const { grid, items, maze, post, huts } = view.stage;
  const tinColour = colourOfTins(shot);
  for (const square of shot.inSight.squares) {
    if (!hasGoods(view, square)) continue;
    const place = middleOf(grid, square);
    const item = items.get(square)?.item;
    if (item) {
      drawItem(painter, spill, shot, place, item);
    } else {
      painter.draw(tin, { x: place.x, y: 0, z: place.z, yaw: hashPlain(square) % 7 }, tinColour);
      spill.dab(square, tinColour, 0.1);
    }
  }
  for (const gate of maze.gates) drawGate(painter, spill, shot, gate);
  huts.forEach((square, hut) => {
    if (!view.state.destroyedHuts.includes(hut)) drawHut(painter, spill, shot, square);
  });
  if (post !== null) drawPost(painter, spill, shot, post);
}
