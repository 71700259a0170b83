import { Mark, markOf } from '#shared/games/worminator/marks.ts';
import { isInLevel } from '#shared/games/worminator/queries.ts';
import type { FixtureId } from '#shared/games/worminator/tables/fixtures.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import * as C from '../art/colour.ts';
import { SMOKE } from '../sprites/effects.ts';
import { SHOT_LOOKS } from '../sprites/shots.ts';
import * as burst from './bursts.ts';
import { happens, inPixels, type Moment, positionOf } from './moment.ts';
import type { Particles } from './particles.ts';
import { isInSight } from './things.ts';

/** How often a second each kind of scenery gives something off, and what. */
const SOURCES: Partial<Record<FixtureId, [perSecond: number, emit: (particles: Particles, at: Point) => void]>> = {
  sparks: [1.2, (particles, at) => burst.sparks(particles, at, C.GOLD, 9)],
  drips: [1, (particles, at) => burst.drip(particles, at, C.BLUE[3])],
  smoke: [7, (particles, at) => burst.puffs(particles, at, SMOKE[2], 1, 8, 10)],
  fireworks: [0.5, (particles, at) => burst.firework(particles, at, true)],
  bottleRockets: [1, (particles, at) => burst.firework(particles, at, false)],
};

/** Smoke behind rockets, bubbles from swimmers, fireworks for a win, and whatever the scenery gives off. */
export function emitAmbience(particles: Particles, moment: Moment): void {
  const { stage, state } = moment.view;
  for (const fixture of stage.fixtures) {
    const source = SOURCES[fixture.kind];
    if (!source || markOf(state, fixture) === Mark.Absent || !isInSight(moment, fixture) || !happens(moment, source[0]))
      continue;
    const { x, y } = inPixels(fixture);
    source[1](particles, { x, y: y - TILE_PIXELS / 2 });
  }
  if (state.outcome === 'finished' && !moment.isCalm && happens(moment, 2.5)) {
    const { left, top, width, height } = moment.sight;
    burst.firework(particles, { x: left + Math.random() * width, y: top + height * 0.65 }, true);
  }
  for (const shot of state.shots) {
    const { trail, glow = C.WHITE } = SHOT_LOOKS[shot.kind];
    if (!trail || !happens(moment, 40)) continue;
    const at = positionOf(moment, shot.id, shot);
    if (trail === 'smoke') burst.exhaust(particles, { x: at.x - Math.sign(shot.vx) * 8, y: at.y });
    else burst.sparks(particles, at, C.rampAround(glow), 1, 50);
  }
  for (const hero of state.heroes.filter(isInLevel)) {
    const { x, y } = positionOf(moment, hero.seat, hero);
    if (hero.gait === 'swim' && happens(moment, 3)) burst.bubble(particles, { x: x + hero.facing * 8, y: y - 20 });
    if (hero.isOnGround && hero.vx !== 0 && happens(moment, 7))
      burst.puffs(particles, { x: x - hero.facing * 12, y: y - 1 }, C.BONE[1], 1, 2.5, 8);
  }
}
