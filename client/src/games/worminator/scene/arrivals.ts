import { arrivalsOf, encounterOf } from '#shared/games/worminator/encounters.ts';
import { ACTORS, type ActorId } from '#shared/games/worminator/tables/actors.ts';
import { ENCOUNTER } from '#shared/games/worminator/tables/staging.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import { RED, WHITE } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import type { Surface } from '../art/surface.ts';
import { drawActor } from '../picture/objects.ts';
import { ringSprite } from '../sprites/effects.ts';
import { inPixels, type Moment } from './moment.ts';

const RING_PIXELS = { first: 30, last: 10 };

/** An enemy's outline fades in, under a ring that closes on it, as `share` goes from 0 to 1. */
export function drawArrival(surface: Surface, kind: ActorId, { x, y }: Point, share: number): void {
  const height = ACTORS[kind].height / SUBPIXELS;
  const radius = Math.round(RING_PIXELS.first + (RING_PIXELS.last - RING_PIXELS.first) * share);
  const style = { paint: RED[2], opacity: 0.25 + share * 0.45 };
  drawActor(surface, kind, { phase: 'move', frame: 0, stage: 0 }, x, y, style);
  surface.draw(ringSprite(radius), x, y - height / 2, { paint: RED[3] });
  surface.draw(labelSprite('!', WHITE, 2), x, y - height - 6);
}

/** Shows where each wave that has been called is about to arrive. */
export function drawArrivals(surface: Surface, { view }: Moment): void {
  // A replay from before there were encounters has no fights.
  for (const fight of view.state.fights ?? []) {
    if (fight.warningTicks <= 0) continue;
    const share = 1 - fight.warningTicks / ENCOUNTER.warningTicks;
    for (const foe of arrivalsOf(view.state, encounterOf(view, fight), fight.wave)) {
      drawArrival(surface, foe.kind, inPixels(foe), share);
    }
  }
}
