import { doorTicks, isDone, Mark, markOf } from '#shared/games/worminator/marks.ts';
import type { Placed } from '#shared/games/worminator/stage.ts';
import { DOOR_OPENING_TICKS, FIXTURES } from '#shared/games/worminator/tables/fixtures.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import { INK } from '../art/colour.ts';
import { isNear, type Surface } from '../art/surface.ts';
import { drawFixture, drawPickup } from '../picture/objects.ts';
import { isLyingIn, type Moment, seatsIn } from './moment.ts';

/** Sprites reach this far outside their boxes. */
export const OVERHANG_PIXELS = 64;
const FOOT_SHADOW = { opacity: 0.35 };

export function isInSight({ sight }: Moment, { left, top, right, bottom }: Placed): boolean {
  const radius = Math.max(right - left, bottom - top) / 2 / SUBPIXELS;
  return isNear(sight, (left + right) / 2 / SUBPIXELS, (top + bottom) / 2 / SUBPIXELS, radius + OVERHANG_PIXELS);
}

export function drawFixtures(surface: Surface, moment: Moment): void {
  const { stage, state } = moment.view;
  for (const fixture of stage.fixtures) {
    // An open gate's lintel shows, as a sign of what is to come.
    const isGone = markOf(state, fixture) === Mark.Absent && fixture.kind !== 'gate';
    if (isGone || !isInSight(moment, fixture)) continue;
    const isDoor = FIXTURES[fixture.kind].role === 'door';
    const use = isDoor ? doorTicks(state, fixture.index) / DOOR_OPENING_TICKS : Number(isDone(state, fixture));
    drawFixture(surface, stage.level.theme, fixture, use, moment.seconds);
  }
}

export function drawPickups(surface: Surface, moment: Moment): void {
  const { view, seconds } = moment;
  const seats = seatsIn(moment);
  for (const pickup of view.stage.pickups) {
    if (!isInSight(moment, pickup) || !isLyingIn(moment, pickup)) continue;
    drawPickup(surface, pickup.kind, pickup.x / SUBPIXELS, pickup.y / SUBPIXELS, seconds);
  }
  for (const { kind, x, y, takenBy } of view.state.drops) {
    if (seats.some((seat) => (takenBy & (1 << seat)) === 0))
      drawPickup(surface, kind, x / SUBPIXELS, y / SUBPIXELS, seconds);
  }
}

/** Ties a body to the floor that it stands on. */
export function drawFootShadow(surface: Surface, { x, y }: Point, width: number): void {
  surface.fill(INK, x - width * 0.45, y + 1, width * 0.9, 2, FOOT_SHADOW);
}
