import { Cheat } from '#shared/games/worminator/controls.ts';
import { actorsAtHome } from '#shared/games/worminator/queries.ts';
import { placedById } from '#shared/games/worminator/stage.ts';
import type { Actor } from '#shared/games/worminator/state.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import { FIRE, INK, RED, STEEL, WHITE } from '../art/colour.ts';
import { isNear, type Surface } from '../art/surface.ts';
import { drawActor, drawPlaced } from '../picture/objects.ts';
import { glowSprite } from '../sprites/effects.ts';
import { drawFlame } from '../sprites/flame.ts';
import { type Moment, positionOf } from './moment.ts';
import { drawFootShadow, isInSight, OVERHANG_PIXELS } from './things.ts';
import type { Traces } from './traces.ts';

const TICKS_PER_FRAME = 6;
/** A victim goes white and holds its pose for this long. */
const HIT_SECONDS = { plain: 0.05, boss: 0.1 };

/** What an actor has besides its own sprite. */
function drawAttachments(surface: Surface, moment: Moment, actor: Actor, { x, y }: Point): void {
  const { kind, phase, facing } = actor;
  const { height, width, behaviour, stroke } = ACTORS[kind];
  if (kind === 'flameJet' && phase === 'attack')
    drawFlame(surface, x - facing * 34, y - 16, facing * 78, 13, moment.seconds);
  const home = placedById(moment.view.stage, actor.id);
  if (kind === 'crusher' && home && stroke) {
    const mount = (home.top - stroke.height) / SUBPIXELS;
    const length = y - height / SUBPIXELS - mount;
    for (const [colour, half] of [
      [INK, 5],
      [STEEL[1], 4],
      [STEEL[3], 1],
    ] as const)
      surface.fill(colour, x - half, mount, half * 2, length);
  }
  if (kind === 'stompingFoot' && home) {
    const nearness = 1 - (home.y - actor.y) / (stroke?.height ?? 1) / 2;
    surface.fill(INK, x - width / SUBPIXELS / 2, home.y / SUBPIXELS - 2, width / SUBPIXELS, 5, {
      opacity: nearness * 0.7,
    });
  }
  if (kind === 'fireworm') surface.draw(glowSprite(20), x, y - 9, { paint: FIRE[1], glows: true, opacity: 0.3 });
  if (behaviour === 'mine' && phase === 'move') {
    surface.draw(glowSprite(14), x, y - 9, {
      paint: RED[2],
      glows: true,
      opacity: 0.35 + 0.2 * Math.sin(moment.seconds * 9),
    });
  }
}

function drawLiveActor(surface: Surface, moment: Moment, traces: Traces, actor: Actor): void {
  const { kind, phase, id } = actor;
  const { group, behaviour, width, height, mind, hover } = ACTORS[kind];
  const at = positionOf(moment, id, actor);
  if (!isNear(moment.sight, at.x, at.y, height / SUBPIXELS + OVERHANG_PIXELS)) return;
  const isHit = traces.since('hit', id, moment.seconds) < HIT_SECONDS[group === 'boss' ? 'boss' : 'plain'];
  const trembles = phase === 'dying' || (phase === 'windUp' && behaviour === 'stamper');
  const x = at.x + (trembles ? (actor.ticksInPhase & 2) - 1 : 0) - (isHit ? actor.facing : 0);
  const isFrozen = moment.view.state.cheats & Cheat.Freeze || !actor.isAwake;
  // To the rules, a parked tank and an enemy that holds its ground are both on the move.
  const isIdle = behaviour === 'resting' || (mind && !hover && phase === 'move' && actor.vx === 0);
  const act = {
    phase: isIdle ? 'rest' : phase,
    frame: isFrozen || isHit ? 0 : Math.floor(actor.ticksInPhase / TICKS_PER_FRAME),
    stage: group === 'boss' ? actor.stage : 0,
  } as const;
  if (actor.isOnGround && phase !== 'faded' && phase !== 'burrowed') drawFootShadow(surface, at, width / SUBPIXELS);
  drawAttachments(surface, moment, actor, at);
  drawActor(surface, kind, act, x, at.y, { scaleX: actor.facing, opacity: phase === 'faded' ? 0.15 : 1 });
  if (isHit && !moment.isCalm) {
    drawActor(surface, kind, act, x, at.y, {
      scaleX: actor.facing,
      paint: WHITE,
      opacity: group === 'boss' ? 0.3 : 0.85,
    });
  }
}

export function drawActors(surface: Surface, moment: Moment, traces: Traces): void {
  const { view } = moment;
  for (const waiting of actorsAtHome(view)) {
    if (!ACTORS[waiting.kind].isMarker && isInSight(moment, waiting))
      drawPlaced(surface, view.stage.level.theme, waiting);
  }
  for (const actor of view.state.actors)
    if (!ACTORS[actor.kind].isMarker) drawLiveActor(surface, moment, traces, actor);
}
