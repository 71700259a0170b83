import { facingOf, isUp } from '#shared/games/mango/status.ts';
import { PALETTE } from '../../../palette.ts';
import { crown, heroChin, heroHead, hungryFace, mitt, SHMOLLUX_BODIES, scaredFace } from '../art/cast.ts';
import { BOX_BLUE, PALE, WHITE } from '../art/colours.ts';
import { iceBlock, ring } from '../art/effects.ts';
import { BOX_SIDE, carton } from '../art/fixtures.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import type { Creature } from './creatures.ts';
import type { Spill } from './lighting.ts';
import type { MaterialId } from './materials.ts';
import type { Moments } from './moments.ts';
import { drawTrail, hatOf } from './outfits.ts';
import type { Painter } from './painter.ts';
import { drawnPointOf, radiansOf, type Shot } from './shot.ts';
import { distanceBetween, squareAt } from './sight.ts';
import type { Transform } from './transform.ts';
import { VIEWS } from './views.ts';

/** In the first person, anything nearer would have the eye inside it. */
const TOO_NEAR = 0.36;
const SHOE_COLOUR = '#e0502e';
const SIZE = { edible: 0.78, withGum: 1.3, swallowing: 0.45 };
const STRIDE_RADIANS_PER_SECOND = 9;
/** In squares, at full size. */
const TOP_OF_HEAD = { shmixman: 0.62, shmollux: 0.74 };
const CROWN_HEIGHT = 0.16;
const HAT_SINK = 0.04;
/** A load shows as a stack with a box for every few, or it would hide the corridor. */
const STACK = { boxesEach: 3, most: 5, sway: 0.012 };
/** The light on the floor round a creature. A reach is in squares of walking. */
const GLOWS = {
  danger: { reach: 3.2, strength: 0.85 },
  harmlessShmollux: { reach: 3.2, strength: 0.4 },
  harmlessPlayer: { reach: 1.4, strength: 0.3 },
};
/** A glow is a warning of what is round a corner, and a camera that sees over the walls needs less of one. */
const GLOW_OVER_WALLS = 0.6;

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

/** A hat or the leader's crown, and on top of that the boxes that are on their way to the post. */
function drawHeadgear(painter: Painter, shot: Shot, creature: Creature, size: number): void {
  const { view, seconds } = shot;
  const { x, z, hasBounty, load } = creature;
  const { lean } = VIEWS[view];
  const above = (height: number) => ({
    x,
    y: height * size,
    z: z - Math.sin(lean) * (height - 0.3) * size,
    size,
    lean,
  });
  let height = creature.shape === 'shmixman' ? TOP_OF_HEAD.shmixman : TOP_OF_HEAD.shmollux;
  const hat = hatOf(shot, creature);
  if (hat) painter.draw(hat, { ...above(height - HAT_SINK), yaw: creature.yaw });
  if (hasBounty) {
    painter.draw(crown, { ...above(height), yaw: seconds });
    height += CROWN_HEIGHT;
  }
  for (let box = 0; box < Math.min(STACK.most, load / STACK.boxesEach); box++) {
    const sway = Math.sin(seconds * 5) * box * STACK.sway;
    painter.draw(carton, { ...above(height + box * BOX_SIDE), x: x + sway, yaw: box * 0.5 }, BOX_BLUE);
  }
}

function drawCreature(painter: Painter, shot: Shot, creature: Creature, swell: number): void {
  const { seconds } = shot;
  const { actorSize, lean } = VIEWS[shot.view];
  const { x, z, yaw, shape, colour, risen, isEdible, isMoving } = creature;
  const size = actorSize * ((creature.hasGum ? SIZE.withGum : isEdible ? SIZE.edible : 1) + swell * SIZE.swallowing);
  const stride = isMoving ? seconds * STRIDE_RADIANS_PER_SECOND : 0;
  const roll = isEdible && !creature.isIced ? Math.sin(seconds * 14) * 0.14 : Math.sin(stride / 2) * 0.05;
  if (shape === 'shmixman') {
    drawShmixman(painter, { x, y: 0, z, yaw, size, roll, lean }, colour, stride, 'toy');
  } else {
    // It leans from its feet, so they stand a little to the south to keep its middle over its square.
    const feet = { x, y: ((risen - 1) * 0.9 + lean * 0.2) * size, z: z + lean * 0.4 * size };
    const transform = { ...feet, yaw, size, roll, lean, stretch: 1 + Math.sin(stride) * 0.06 };
    painter.draw(SHMOLLUX_BODIES[shape], transform, colour);
    painter.draw(isEdible ? scaredFace : hungryFace, transform);
  }
  painter.shadow(x, z, 0.85 * size * risen);
  drawHeadgear(painter, shot, creature, size);
  drawTrail(painter, shot, creature);
  if (creature.isIced) painter.draw(iceBlock, { x, y: 0, z, yaw, size }, undefined, 'spectre');
  if (creature.hasGum) painter.halo(x, 0.45, z, 1.5 * actorSize, ITEM_LOOKS.shmixGum.colour);
  for (const nod of creature.isShielded ? [0.7, -0.7] : []) {
    const orbit = { x, y: 0.36 * size, z, yaw: seconds * 3, nod, size: 0.37 * size };
    painter.draw(ring, orbit, ITEM_LOOKS.shield.colour);
  }
}

function drawGhost(painter: Painter, { frame: { ghost }, eye, view, seconds }: Shot): void {
  const runner = ghost?.view.state.players[ghost.seat];
  if (!ghost || !runner || !isUp(runner)) return;
  const place = drawnPointOf(ghost, ghost.seat, runner);
  if (view === 'firstPerson' && distanceBetween(place, eye) < TOO_NEAR * 2) return;
  const { actorSize: size, lean } = VIEWS[view];
  const transform = { ...place, y: 0, yaw: radiansOf(facingOf(runner)), size, lean };
  drawShmixman(painter, transform, PALE, seconds * STRIDE_RADIANS_PER_SECOND, 'spectre');
}

function castGlow(spill: Spill, { view }: Shot, creature: Creature): void {
  const { colour, isDangerous, risen } = creature;
  const isPlayer = creature.seat !== null;
  const { reach, strength } = isDangerous ? GLOWS.danger : isPlayer ? GLOWS.harmlessPlayer : GLOWS.harmlessShmollux;
  const share = view === 'firstPerson' ? 1 : GLOW_OVER_WALLS;
  spill.add(creature, isPlayer && isDangerous ? PALETTE.danger : colour, reach * share, risen * strength * share);
}

export function drawActors(
  painter: Painter,
  spill: Spill,
  shot: Shot,
  creatures: readonly Creature[],
  moments: Moments,
): void {
  const { grid } = shot.frame.view.stage;
  for (const creature of creatures) {
    if (!creature.isMe) castGlow(spill, shot, creature);
    const isInEye = shot.view === 'firstPerson' && distanceBetween(creature, shot.eye) <= TOO_NEAR;
    if (isInEye || !shot.inSight.has(squareAt(grid, creature))) continue;
    drawCreature(painter, shot, creature, moments.swellOf(creature.id));
  }
  drawGhost(painter, shot);
}
