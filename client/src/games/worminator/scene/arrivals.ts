import { arrivalsOf, encounterOf } from '#shared/games/worminator/encounters.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { ENCOUNTER } from '#shared/games/worminator/tables/staging.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import { RED, WHITE } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import type { Surface } from '../art/surface.ts';
import { drawActor } from '../picture/objects.ts';
import { ringSprite } from '../sprites/effects.ts';
import { inPixels, type Moment } from './moment.ts';

const RING_PIXELS = { first: 30, last: 10 };

/** Where a wave is about to arrive: each enemy's outline fades in, under a ring that closes on it. */
export function drawArrivals(surface: Surface, { view }: Moment): void {
  // A replay from before there were encounters has no fights.
  for (const fight of view.state.fights ?? []) {
    if (fight.warningTicks <= 0) continue;
    const share = 1 - fight.warningTicks / ENCOUNTER.warningTicks;
    const radius = Math.round(RING_PIXELS.first + (RING_PIXELS.last - RING_PIXELS.first) * share);
    for (const foe of arrivalsOf(view.state, encounterOf(view, fight), fight.wave)) {
      const { x, y } = inPixels(foe);
      const height = ACTORS[foe.kind].height / SUBPIXELS;
      const style = { paint: RED[2], opacity: 0.25 + share * 0.45 };
      drawActor(surface, foe.kind, { phase: 'move', frame: 0, stage: 0 }, x, y, style);
      surface.draw(ringSprite(radius), x, y - height / 2, { paint: RED[3] });
      surface.draw(labelSprite('!', WHITE, 2), x, y - height - 6);
    }
  }
}
