import { isHeroId } from '#shared/games/worminator/combat/targets.ts';
import { Cheat } from '#shared/games/worminator/controls.ts';
import type { Shot } from '#shared/games/worminator/state.ts';
import { ACTORS, isKillable } from '#shared/games/worminator/tables/actors.ts';
import { BFG_RAYS, SHOTS } from '#shared/games/worminator/tables/shots.ts';
import type { Point } from '../../contract.ts';
import { TOXIC } from '../art/colour.ts';
import { hash } from '../art/noise.ts';
import type { Surface } from '../art/surface.ts';
import { drawTrail } from '../expedition/gear.ts';
import { glowSprite } from '../sprites/effects.ts';
import { SHOT_FRAMES, SHOT_LOOKS, SLANTS, shotSprite } from '../sprites/shots.ts';
import { inPixels, type Moment, positionOf } from './moment.ts';

const TICKS_PER_FRAME = 4;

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

/** What is fired points the way that it flies. What is lobbed, dropped or spun does not. */
function slantOf({ kind, vx, vy }: Shot): number {
  const { lift, speed, flight } = SHOTS[kind];
  if (lift || speed === 0 || flight === 'weave' || flight === 'drain') return 0;
  return Math.round((Math.atan2(vy, Math.abs(vx)) / (2 * Math.PI)) * SLANTS);
}

/** The heroes' shots go on `world`. Hostile ones go on `overlay`, where no smoke or darkness hides them. */
export function drawShots(world: Surface, overlay: Surface, moment: Moment): void {
  const { shots, actors, heroes, cheats } = moment.view.state;
  for (const shot of shots) {
    const at = positionOf(moment, shot.id, shot);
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
    if (isFriendly) drawTrail(world, heroes[shot.owner], shot, at);
    (isFriendly ? world : overlay).draw(
      shotSprite(kind, Math.floor(shot.age / TICKS_PER_FRAME) % SHOT_FRAMES, slantOf(shot)),
      at.x,
      at.y,
      {
        scaleX: shot.vx < 0 ? -1 : 1,
      },
    );
  }
}
