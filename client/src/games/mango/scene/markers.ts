// Marks on the floor that are meant for one player: where they are, the way that they will turn, and who caught them.
import { type Direction, turned } from '#shared/games/mango/grid.ts';
import { isUnder } from '#shared/games/mango/status.ts';
import { PALETTE } from '../../../palette.ts';
import { WHITE } from '../art/colours.ts';
import { chevron, ring } from '../art/effects.ts';
import { pointer } from '../art/fixtures.ts';
import type { Creature } from './creatures.ts';
import type { Painter } from './painter.ts';
import type { Shot } from './shot.ts';

/** Above the walls of the view from above, so that none of them hides a mark. */
const OVER_WALLS = 0.55;
const OWN_RING = 0.56;

/** Among eight players and a dozen Shmolluxes, a player must find themselves at a glance, most of all after a jump. */
export function markPlayer(painter: Painter, shot: Shot, own: Creature, wish: Direction | null): void {
  const { me, frame, seconds } = shot;
  const { x, z } = own;
  painter.draw(ring, { x, y: OVER_WALLS, z: z + 0.05, size: OWN_RING }, WHITE);
  if (wish !== null) {
    const way = turned(wish, isUnder(me, 'invertKeys') ? 2 : 0);
    painter.draw(chevron, { x, y: OVER_WALLS, z: z + 0.05, yaw: (way * Math.PI) / 2, size: 1.15 });
  }
  const hasJustArrived = frame.view.now < me.safeUntil || frame.now === 0;
  const y = 1.3 + Math.abs(Math.sin(seconds * 4)) * 0.4;
  if (hasJustArrived) painter.draw(pointer, { x, y, z: z - 0.3, size: 2.4, lean: 1 }, own.colour);
}

export function markCulprit(painter: Painter, culprit: Creature): void {
  const { x, z } = culprit;
  painter.draw(ring, { x, y: 0.1, z, size: 0.6 }, PALETTE.danger);
  painter.shaft(culprit, 0.5, 2.5, PALETTE.danger, 1.2);
}
