import { isInLevel } from '#shared/games/worminator/queries.ts';
import { FIXTURES } from '#shared/games/worminator/tables/fixtures.ts';
import type { Point } from '../../contract.ts';
import * as C from '../art/colour.ts';
import type { Surface } from '../art/surface.ts';
import type { Landscape } from '../scenery/landscape.ts';
import { glowSprite } from '../sprites/effects.ts';
import { inPixels, isLyingIn, type Moment, positionOf } from './moment.ts';
import type { Particles } from './particles.ts';

const DARKNESS = { plain: C.rgb('#565280'), highContrast: C.rgb('#9a96b8') };
const LIGHT_RADIUS = { hero: 112, shot: 28, pickup: 20, actor: 28 };

/** Draws nothing if nothing in view is dark. */
export function drawLight(surface: Surface, moment: Moment, landscape: Landscape, particles: Particles): void {
  const { sight, view } = moment;
  const { state, stage } = view;
  if (!state.isDark && !landscape.hasShadowIn(sight)) return;
  const darkness = DARKNESS[moment.isHighContrast ? 'highContrast' : 'plain'];
  surface.fill(state.isDark ? darkness : C.WHITE, sight.left, sight.top, sight.width, sight.height);
  landscape.drawLight(surface, sight, darkness);
  const shine = ({ x, y }: Point, above: number, radius: number, opacity = 1) =>
    surface.draw(glowSprite(radius), x, y - above, { glows: true, opacity });
  for (const hero of state.heroes.filter(isInLevel)) shine(positionOf(moment, hero.seat, hero), 16, LIGHT_RADIUS.hero);
  for (const shot of state.shots) shine(positionOf(moment, shot.id, shot), 0, LIGHT_RADIUS.shot, 0.6);
  // A threat is dim in the dark, but never unseen.
  for (const actor of state.actors) shine(positionOf(moment, actor.id, actor), 14, LIGHT_RADIUS.actor, 0.22);
  for (const pickup of stage.pickups)
    if (isLyingIn(moment, pickup)) shine(inPixels(pickup), 9, LIGHT_RADIUS.pickup, 0.5);
  for (const exit of stage.fixtures)
    if (FIXTURES[exit.kind].role === 'exit') shine(inPixels(exit), 24, LIGHT_RADIUS.hero / 2);
  particles.drawLight(surface);
}
