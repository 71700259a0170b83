import { hashPlain } from '#shared/engine/hash.ts';
import { canTake } from '#shared/games/mango/goods.ts';
import { type ItemId, isMalus } from '#shared/games/mango/items.ts';
import type { Maze } from '#shared/games/mango/maze.ts';
import { hasGoods, isPostOpen, isUnder } from '#shared/games/mango/status.ts';
import { PALETTE } from '../../../palette.ts';
import { BOX_BLUE, colourOfGate, HUT_GLOW } from '../art/colours.ts';
import { BOX_SIDE, carton, chequeredFlag, pointer, whirlpool } from '../art/fixtures.ts';
import { colourOfItem, ITEM_LOOKS, ITEM_MODELS, spikedFrame } from '../art/item-models.ts';
import type { Spill } from './lighting.ts';
import type { Painter } from './painter.ts';
import type { Shot } from './shot.ts';
import { distanceBetween, type FloorPoint, headingFrom, middleOf, pointAhead } from './sight.ts';
import { VIEWS } from './views.ts';

const ITEM_HEIGHT = 0.34;
const ITEM_SIZE = 1.12;
/** Far enough that its glow does not wash the item out. */
const HALO_BEHIND = 0.35;
/** In the first person, something this near would fill the screen. */
const TOO_NEAR = 0.4;
const BOX = { halo: 0.42, glowOnFloor: 0.1, hover: 0.025 };
/** An item lies back this many times further than an actor does, since it is flat. */
const ITEM_LEAN = 1.7;
const POST_BEAM = { fromFloor: 7, fromAbove: 2.2 };

const isInEye = ({ view, eye }: Shot, place: FloorPoint) =>
  view === 'firstPerson' && distanceBetween(place, eye) < TOO_NEAR;

/** Boxes show what they are worth to the player who looks at them. */
export function colourOfBoxes({ me }: Shot): string {
  if (isUnder(me, 'ultraPoints')) return ITEM_LOOKS.ultraPoints.colour;
  return isUnder(me, 'negativeBoxes') ? PALETTE.danger : BOX_BLUE;
}

function drawBox(
  painter: Painter,
  { view, seconds, isSharp }: Shot,
  square: number,
  { x, z }: FloorPoint,
  colour: string,
) {
  const size = VIEWS[view].goodsSize;
  const y = (1 + Math.sin(seconds * 2.5 + x + z)) * BOX.hover;
  painter.draw(carton, { x, y, z, yaw: 0.4 + (hashPlain(square) % 4) * 0.25, size }, colour);
  if (isSharp) painter.halo(x, y + (BOX_SIDE * size) / 2, z, BOX.halo * size, colour);
}

function drawItem(painter: Painter, spill: Spill, shot: Shot, place: FloorPoint, item: ItemId): void {
  const { eye, seconds, me, view } = shot;
  if (isInEye(shot, place)) return;
  const { goodsSize, lean } = VIEWS[view];
  const colour = colourOfItem(item);
  const phase = seconds * 2.2 + place.x + place.z;
  const away = view === 'firstPerson' ? headingFrom(eye, place) : shot.yaw;
  const y = (ITEM_HEIGHT + Math.sin(phase) * 0.025) * Math.sqrt(goodsSize);
  const pose = { ...place, y, yaw: away + Math.PI / 2, size: ITEM_SIZE * goodsSize ** 0.8, lean: lean * ITEM_LEAN };
  const material = canTake(me, item) ? 'toy' : 'spectre';
  // It spins fast while it is edge on, and lingers while its shape can be read.
  const spin = phase - Math.sin(phase * 2) * 0.45;
  painter.draw(ITEM_MODELS[item], { ...pose, yaw: pose.yaw + spin }, undefined, material);
  if (isMalus(item)) painter.draw(spikedFrame, { ...pose, nod: seconds * 0.6 }, undefined, material);
  const halo = view === 'above' ? { ...place, y: 0.1 } : { ...pointAhead(place, away, HALO_BEHIND), y };
  painter.halo(halo.x, halo.y, halo.z, 0.85 * goodsSize, colour);
  painter.shadow(place.x, place.z, 0.3);
  spill.add(place, colour, 1.3, 0.45);
}

function drawPost(painter: Painter, spill: Spill, shot: Shot, square: number): void {
  const { frame, seconds, inSight, view } = shot;
  const place = middleOf(frame.view.stage.grid, square);
  const { x, z } = place;
  if (inSight.has(square)) painter.draw(chequeredFlag, { x, y: 0, z });
  if (!isPostOpen(frame.view)) return;
  spill.add(place, PALETTE.action, 4, 0.6);
  if (isInEye(shot, place)) return;
  const { goodsSize: size, lean } = VIEWS[view];
  const y = (0.3 + Math.abs(Math.sin(seconds * 3)) * 0.15) * size;
  painter.draw(pointer, { x, y, z, yaw: seconds * 2, size, lean }, PALETTE.action);
  painter.shaft(place, 0.42, view === 'above' ? POST_BEAM.fromAbove : POST_BEAM.fromFloor, PALETTE.action, 0.5);
}

function drawGate(painter: Painter, spill: Spill, shot: Shot, gate: Maze['gates'][number]): void {
  const { frame, seconds, inSight } = shot;
  const place = { x: gate.x + 0.5, z: gate.y + 0.5 };
  const colour = colourOfGate(gate.pair);
  spill.add(place, colour, 2, 0.7);
  if (!inSight.has(frame.view.stage.grid.squareOf(gate)) || isInEye(shot, place)) return;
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
  const boxColour = colourOfBoxes(shot);
  for (const square of shot.inSight.squares) {
    if (!hasGoods(view, square)) continue;
    const place = middleOf(grid, square);
    const item = items.get(square)?.item;
    if (item) {
      drawItem(painter, spill, shot, place, item);
    } else {
      drawBox(painter, shot, square, place, boxColour);
      spill.dab(square, boxColour, BOX.glowOnFloor);
    }
  }
  for (const gate of maze.gates) drawGate(painter, spill, shot, gate);
  huts.forEach((square, hut) => {
    if (!view.state.destroyedHuts.includes(hut)) drawHut(painter, spill, shot, square);
  });
  if (post !== null && !view.stage.isHunt) drawPost(painter, spill, shot, post);
}
