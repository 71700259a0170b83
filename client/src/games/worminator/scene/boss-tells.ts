// What a boss is about to do, and when it can be hurt, drawn where the player is looking.
import { isOpen } from '#shared/games/worminator/bosses/armour.ts';
import { BEAM, BURROW, beamOf, LOCK_TICKS } from '#shared/games/worminator/bosses/assaults.ts';
import { floorOf } from '#shared/games/worminator/bosses/moving.ts';
import { assaultOf } from '#shared/games/worminator/bosses/rounds.ts';
import { pointAlong } from '#shared/games/worminator/combat/lines.ts';
import type { Actor } from '#shared/games/worminator/state.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import type { Assault } from '#shared/games/worminator/tables/boss-plan.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import { remember } from '../../../remember.ts';
import type { Point } from '../../contract.ts';
import { GOLD, INK, RED, WHITE } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { drawLine } from '../art/line.ts';
import { times } from '../art/lists.ts';
import { sketch } from '../art/pen.ts';
import type { Surface } from '../art/surface.ts';
import { discSprite, ringSprite } from '../sprites/effects.ts';
import { inPixels, type Moment, positionOf } from './moment.ts';

const CHEVRONS = { count: 5, spacing: 18, pixelsPerSecond: 60 };
const ZONE_HEIGHT = 26;
const TIMER_PIXELS = 44;

const chevronSprite = remember(() =>
  sketch((pen) => pen.shape(RED[2], -5, -8, 0, -8, 7, 0, 0, 8, -5, 8, 2, 0), { reach: 10, outline: WHITE }),
);

/** The stretch of floor that something is about to land on, or to come out of. */
function drawDangerZone(surface: Surface, { x, y }: Point, width: number, isLocked: boolean): void {
  const left = x - width / 2;
  surface.fill(RED[2], left, y - ZONE_HEIGHT, width, ZONE_HEIGHT, { opacity: isLocked ? 0.35 : 0.15 });
  surface.fill(isLocked ? WHITE : RED[2], left, y - 2, width, 2);
  for (const edge of [left, left + width - 2]) surface.fill(RED[2], edge, y - ZONE_HEIGHT, 2, ZONE_HEIGHT);
}

function drawChevrons(surface: Surface, { seconds }: Moment, { x, y }: Point, facing: number): void {
  const { count, spacing, pixelsPerSecond } = CHEVRONS;
  for (const chevron of times(count)) {
    const ahead = chevron * spacing + ((seconds * pixelsPerSecond) % spacing);
    surface.draw(chevronSprite(), x + facing * ahead, y, { scaleX: facing, opacity: 1 - ahead / (count * spacing) });
  }
}

function drawBeam(surface: Surface, { view }: Moment, boss: Actor, assault: Assault & { type: 'beam' }): void {
  const line = beamOf(view, boss, assault);
  const [from, to] = [inPixels(line), inPixels(pointAlong(line, line.length))];
  if (boss.phase === 'windUp') {
    const isLocked = boss.timer - boss.ticksInPhase < LOCK_TICKS;
    drawLine(surface, RED[2], from, to, isLocked ? 3 : 1, { opacity: isLocked ? 0.9 : 0.6 });
    if (isLocked) drawLine(surface, WHITE, from, to);
    return;
  }
  const thickness = (2 * BEAM.halfWidth) / SUBPIXELS;
  drawLine(surface, RED[2], from, to, thickness + 4);
  drawLine(surface, WHITE, from, to, thickness - 2);
  for (const end of [from, to]) surface.draw(discSprite(thickness + (boss.ticksInPhase & 2)), end.x, end.y);
}

/** A target that shrinks onto it, and how long the opening has left. */
function drawOpening(surface: Surface, boss: Actor, { x, y }: Point, height: number): void {
  const radius = 12 + Math.max(0, 24 - boss.ticksInPhase * 2);
  for (const ring of [radius, radius + 1, 4]) surface.draw(ringSprite(ring), x, y - height / 2, { paint: GOLD[3] });
  const top = y - height - 26;
  surface.draw(labelSprite('FIRE!', GOLD[2], 2), x, top - 9);
  surface.fill(INK, x - TIMER_PIXELS / 2 - 1, top - 1, TIMER_PIXELS + 2, 5);
  surface.fill(GOLD[2], x - TIMER_PIXELS / 2, top, TIMER_PIXELS * (1 - boss.ticksInPhase / boss.timer), 3);
}

function drawTell(surface: Surface, moment: Moment, boss: Actor): void {
  const at = positionOf(moment, boss.id, boss);
  const [width, height] = [ACTORS[boss.kind].width / SUBPIXELS, ACTORS[boss.kind].height / SUBPIXELS];
  const floor = floorOf(moment.view, boss) / SUBPIXELS;
  const assault = assaultOf(boss);
  const isWindingUp = boss.phase === 'windUp';
  if (isOpen(boss)) drawOpening(surface, boss, at, height);
  switch (assault?.type) {
    case 'charge':
    case 'strafe':
      if (isWindingUp)
        drawChevrons(surface, moment, { x: at.x + (boss.facing * width) / 2, y: at.y - 16 }, boss.facing);
      break;
    case 'leap':
    case 'stamp': {
      const isLocked = !isWindingUp || boss.timer - boss.ticksInPhase < LOCK_TICKS;
      const x = assault.type === 'stamp' ? at.x : boss.aimX / SUBPIXELS;
      if (isWindingUp || boss.phase === 'leap') drawDangerZone(surface, { x, y: floor }, width, isLocked);
      break;
    }
    case 'burrow':
      if (boss.phase === 'burrowed') drawDangerZone(surface, at, width, boss.ticksInPhase >= BURROW.chaseTicks);
      break;
    case 'beam':
      if (isWindingUp || boss.phase === 'attack') drawBeam(surface, moment, boss, assault);
      break;
    case 'volley':
    case 'call':
      if (isWindingUp) surface.draw(labelSprite('!', RED[3], 3), at.x + boss.facing * (width / 2 + 8), at.y - height);
      break;
  }
}

export function drawBossTells(surface: Surface, moment: Moment): void {
  for (const actor of moment.view.state.actors) {
    // A boss in a replay from before there were openings has no rounds to tell of.
    if (ACTORS[actor.kind].boss && actor.assault !== undefined && actor.health > 0) drawTell(surface, moment, actor);
  }
}
