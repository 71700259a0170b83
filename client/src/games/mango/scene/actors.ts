import { facingOf, isUp } from '#shared/games/mango/status.ts';
import { PALETTE } from '../../../palette.ts';
import { heroChin, heroHead, hungryFace, mitt, SHMOLLUX_BODIES, scaredFace } from '../art/cast.ts';
import { PALE, WHITE } from '../art/colours.ts';
import { iceBlock, ring } from '../art/effects.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import type { Creature } from './creatures.ts';
import type { Spill } from './lighting.ts';
import type { MaterialId } from './materials.ts';
import type { Painter } from './painter.ts';
import { drawnPointOf, radiansOf, type Shot } from './shot.ts';
import { distanceBetween, squareAt } from './sight.ts';
import type { Transform } from './transform.ts';

/** Anything nearer would have the eye inside it. */
const TOO_NEAR = 0.36;
const SHOE_COLOUR = '#e0502e';
const SIZE = { edible: 0.78, withGum: 1.3 };
const STRIDE_RADIANS_PER_SECOND = 9;
/** The light on the floor round a creature. A reach is in squares of walking. */
const GLOWS = {
  danger: { reach: 3.2, strength: 0.85 },
  harmlessShmollux: { reach: 3.2, strength: 0.4 },
  harmlessRival: { reach: 1.4, strength: 0.3 },
};

function drawShmixman(
  painter: Painter,
  transform: Transform,
  colour: string,
  stride: number,
  material: MaterialId,
): void {
  const { x, z, yaw = 0, size = 1 } = transform;
  const gape = 0.1 + Math.abs(Math.sin(stride)) * 0.4;
  const body = { ...transform, y: (0.33 + Math.abs(Math.cos(stride)) * 0.025) * size };
  painter.draw(heroHead, { ...body, nod: gape }, colour, material);
  painter.draw(heroChin, { ...body, nod: -gape * 0.7 }, colour, material);
  const drawMitt = (ahead: number, aside: number, y: number, paint: string) => {
    const east = (Math.cos(yaw) * ahead - Math.sin(yaw) * aside) * size;
    const south = (Math.sin(yaw) * ahead + Math.cos(yaw) * aside) * size;
    painter.draw(mitt, { x: x + east, y: y * size, z: z + south, yaw, size }, paint, material);
  };
  for (const side of [-1, 1]) {
    const swing = Math.sin(stride) * side * 0.1;
    drawMitt(swing, side * 0.12, 0, SHOE_COLOUR);
    drawMitt(-swing, side * 0.3, 0.2, WHITE);
  }
}

function drawCreature(painter: Painter, creature: Creature, seconds: number): void {
  const { x, z, yaw, shape, colour, risen, isEdible, isMoving } = creature;
  const size = creature.hasGum ? SIZE.withGum : isEdible ? SIZE.edible : 1;
  const stride = isMoving ? seconds * STRIDE_RADIANS_PER_SECOND : 0;
  const roll = isEdible && !creature.isIced ? Math.sin(seconds * 14) * 0.14 : Math.sin(stride / 2) * 0.05;
  if (shape === 'shmixman') {
    drawShmixman(painter, { x, y: 0, z, yaw, size, roll }, colour, stride, 'toy');
  } else {
    const transform = { x, y: (risen - 1) * 0.9, z, yaw, size, roll, stretch: 1 + Math.sin(stride) * 0.06 };
    painter.draw(SHMOLLUX_BODIES[shape], transform, colour);
    painter.draw(isEdible ? scaredFace : hungryFace, transform);
  }
  painter.shadow(x, z, 0.85 * size * risen);
  if (creature.isIced) painter.draw(iceBlock, { x, y: 0, z, yaw, size }, undefined, 'spectre');
  if (creature.hasGum) painter.halo(x, 0.45, z, 1.5, ITEM_LOOKS.shmixGum.colour);
  for (const nod of creature.isShielded ? [0.7, -0.7] : []) {
    painter.draw(ring, { x, y: 0.36, z, yaw: seconds * 3, nod, size: 0.37 * size }, ITEM_LOOKS.shield.colour);
  }
}

function drawGhost(painter: Painter, { frame: { ghost }, eye, seconds }: Shot): void {
  const runner = ghost?.view.state.players[ghost.seat];
  if (!ghost || !runner || !isUp(runner)) return;
  const place = drawnPointOf(ghost, ghost.seat, runner);
  if (distanceBetween(place, eye) < TOO_NEAR * 2) return;
  drawShmixman(
    painter,
    { ...place, y: 0, yaw: radiansOf(facingOf(runner)) },
    PALE,
    seconds * STRIDE_RADIANS_PER_SECOND,
    'spectre',
  );
}

export function drawActors(painter: Painter, spill: Spill, shot: Shot, creatures: readonly Creature[]): void {
  const { grid } = shot.frame.view.stage;
  for (const creature of creatures) {
    const { seat, colour, isDangerous, risen } = creature;
    const isRival = seat !== null;
    const { reach, strength } = isDangerous ? GLOWS.danger : isRival ? GLOWS.harmlessRival : GLOWS.harmlessShmollux;
    spill.add(creature, isRival && isDangerous ? PALETTE.danger : colour, reach, risen * strength);
    const isSeen = shot.inSight.has(squareAt(grid, creature)) && distanceBetween(creature, shot.eye) > TOO_NEAR;
    if (isSeen) drawCreature(painter, creature, shot.seconds);
  }
  drawGhost(painter, shot);
}
