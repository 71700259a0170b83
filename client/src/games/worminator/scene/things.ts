import { isHeroId } from '#shared/games/worminator/combat/damage.ts';
import { Cheat } from '#shared/games/worminator/controls.ts';
import { doorTicks, isDone, Mark, markOf } from '#shared/games/worminator/marks.ts';
import { actorsAtHome, isLying } from '#shared/games/worminator/queries.ts';
import { type Placed, placedById } from '#shared/games/worminator/stage.ts';
import type { Actor } from '#shared/games/worminator/state.ts';
import { ACTORS, isKillable } from '#shared/games/worminator/tables/actors.ts';
import { DOOR_OPENING_TICKS, FIXTURES } from '#shared/games/worminator/tables/fixtures.ts';
import { BFG_RAYS } from '#shared/games/worminator/tables/shots.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import { FIRE, INK, RED, STEEL, TOXIC, WHITE } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { hash } from '../art/noise.ts';
import { isNear, type Surface } from '../art/surface.ts';
import { drawActor, drawFixture, drawFlame, drawPickup, drawPlaced } from '../picture/objects.ts';
import { glowSprite } from '../sprites/effects.ts';
import { SHOT_FRAMES, SHOT_LOOKS, shotSprite } from '../sprites/shots.ts';
import { inPixels, type Moment, placeOf } from './moment.ts';
import type { Traces } from './traces.ts';

/** Sprites reach this far outside their boxes. */
const OVERHANG_PIXELS = 64;
const TICKS_PER_FRAME = 6;
/** A victim goes white and holds its pose for this long. */
const HIT_SECONDS = { plain: 0.05, boss: 0.1 };
const FOOT_SHADOW = { opacity: 0.35 };

export function isInSight({ sight }: Moment, { left, top, right, bottom }: Placed): boolean {
  const radius = Math.max(right - left, bottom - top) / 2 / SUBPIXELS;
  return isNear(sight, (left + right) / 2 / SUBPIXELS, (top + bottom) / 2 / SUBPIXELS, radius + OVERHANG_PIXELS);
}

export function drawFixtures(surface: Surface, moment: Moment): void {
  const { stage, state } = moment.view;
  for (const fixture of stage.fixtures) {
    if (markOf(state, fixture) === Mark.Absent || !isInSight(moment, fixture)) continue;
    const isDoor = FIXTURES[fixture.kind].role === 'door';
    const use = isDoor ? doorTicks(state, fixture.index) / DOOR_OPENING_TICKS : Number(isDone(state, fixture));
    drawFixture(surface, stage.level.theme, fixture, use, moment.seconds);
  }
}

export function drawPickups(surface: Surface, moment: Moment): void {
  const { view, seat, seconds } = moment;
  for (const pickup of view.stage.pickups) {
    if (!isInSight(moment, pickup) || !isLying(view.state, pickup, seat)) continue;
    drawPickup(surface, pickup.kind, pickup.x / SUBPIXELS, pickup.y / SUBPIXELS, seconds);
  }
  for (const { kind, x, y, takenBy } of view.state.drops) {
    if ((takenBy & (1 << seat)) === 0) drawPickup(surface, kind, x / SUBPIXELS, y / SUBPIXELS, seconds);
  }
}

/** Ties a body to the floor that it stands on. */
export function drawFootShadow(surface: Surface, { x, y }: Point, width: number): void {
  surface.fill(INK, x - width * 0.45, y + 1, width * 0.9, 2, FOOT_SHADOW);
}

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
  if (phase === 'windUp' && (behaviour === 'gunner' || behaviour === 'biter')) {
    surface.draw(labelSprite('!', FIRE[2], 2), x, y - height / SUBPIXELS - 10);
  }
}

function drawLiveActor(surface: Surface, moment: Moment, traces: Traces, actor: Actor): void {
  const { kind, phase, id } = actor;
  const { group, behaviour, width, height } = ACTORS[kind];
  const at = placeOf(moment, id, actor);
  if (!isNear(moment.sight, at.x, at.y, height / SUBPIXELS + OVERHANG_PIXELS)) return;
  const isHit = traces.since('hit', id, moment.seconds) < HIT_SECONDS[group === 'boss' ? 'boss' : 'plain'];
  const trembles = phase === 'dying' || (phase === 'windUp' && behaviour === 'stamper');
  const x = at.x + (trembles ? (actor.ticksInPhase & 2) - 1 : 0) - (isHit ? actor.facing : 0);
  const isFrozen = moment.view.state.cheats & Cheat.Freeze || !actor.isAwake;
  const act = {
    // A parked tank's tracks are still, though to the rules it is on the move.
    phase: behaviour === 'resting' ? 'rest' : phase,
    frame: isFrozen || isHit ? 0 : Math.floor(actor.ticksInPhase / TICKS_PER_FRAME),
    stage: group === 'boss' ? actor.stage : 0,
  } as const;
  if (actor.isOnGround && phase !== 'faded') drawFootShadow(surface, at, width / SUBPIXELS);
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

function drawArc(surface: Surface, from: Point, to: Point, seconds: number): void {
  const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 3);
  for (let step = 0; step < steps; step++) {
    const jag = (hash(step >> 2, Math.floor(seconds * 20)) - 0.5) * 8;
    const share = step / steps;
    surface.fill(
      TOXIC[step % 3 ? 2 : 3],
      from.x + (to.x - from.x) * share,
      from.y + (to.y - from.y) * share + jag,
      3,
      2,
    );
  }
}

/** The heroes' shots go on `world`. Hostile ones go on `overlay`, where no smoke or darkness hides them. */
export function drawShots(world: Surface, overlay: Surface, moment: Moment): void {
  const { shots, actors, cheats } = moment.view.state;
  for (const shot of shots) {
    const at = placeOf(moment, shot.id, shot);
    const kind = shot.kind === 'mortar' && cheats & Cheat.Cool ? 'coconut' : shot.kind;
    const { glow } = SHOT_LOOKS[kind];
    if (glow)
      world.draw(glowSprite(kind === 'bfgBall' ? 44 : 14), at.x, at.y, { paint: glow, glows: true, opacity: 0.4 });
    for (const victim of kind === 'bfgBall' ? actors : []) {
      const isInReach = Math.abs(victim.x - shot.x) <= BFG_RAYS.reach && Math.abs(victim.y - shot.y) <= BFG_RAYS.reach;
      const middle = inPixels({ x: victim.x, y: victim.y - ACTORS[victim.kind].height / 2 });
      if (isInReach && isKillable(ACTORS[victim.kind])) drawArc(world, at, middle, moment.seconds);
    }
    const isFriendly = isHeroId(shot.owner);
    (isFriendly ? world : overlay).draw(shotSprite(kind, (shot.age >> 2) % SHOT_FRAMES), at.x, at.y, {
      scaleX: shot.vx < 0 ? -1 : 1,
    });
  }
}
