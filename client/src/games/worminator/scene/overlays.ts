import { clamp } from '#shared/engine/fixed.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { Actor } from '#shared/games/worminator/state.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import { TEAM } from '#shared/games/worminator/tables/hero.ts';
import { isSolid } from '#shared/games/worminator/tables/tiles.ts';
import { tileAt } from '#shared/games/worminator/terrain.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { BLUE, FIRE, INK, RED, WHITE } from '../art/colour.ts';
import { times } from '../art/lists.ts';
import type { Surface } from '../art/surface.ts';
import { discSprite, glowSprite, ringSprite } from '../sprites/effects.ts';
import { strikeSprite } from '../sprites/explosions.ts';
import { seatRamp } from '../sprites/hero.ts';
import { badgeIn, inPixels, type Moment } from './moment.ts';
import type { Traces } from './traces.ts';

const STRIKE = { flashSeconds: 1.2, cloudSeconds: 8 };
const MARK_PULSE_TICKS = 40;
const WARNING = { radius: 6, inset: 9 };
const HURT_SECONDS = 0.35;
const FADE_SECONDS = 0.4;

/** A beacon on each spot that a player has marked. */
export function drawMarks(surface: Surface, moment: Moment): void {
  for (const { mark, seat } of moment.view.state.heroes) {
    if (!mark) continue;
    const { x, y } = inPixels(mark);
    const paint = seatRamp(badgeIn(moment, seat))[2];
    const pulse = ((TEAM.markTicks - mark.ticksLeft) % MARK_PULSE_TICKS) / MARK_PULSE_TICKS;
    surface.fill(paint, x - 1, y - 38, 2, 38, { opacity: 0.7 });
    surface.draw(ringSprite(4 + Math.floor(pulse * 8) * 2), x, y - 14, { paint, opacity: 1 - pulse });
  }
}

/** A mark at the edge of the view for each threat that the camera could not fit in. */
export function drawWarnings(surface: Surface, moment: Moment, threats: readonly Actor[]): void {
  const { left, top, width, height } = moment.sight;
  const [ceiling, floor] = [top + moment.coveredAbove, top + height - moment.coveredBelow];
  for (const threat of threats) {
    const { x, y } = inPixels({ x: threat.x, y: threat.y - ACTORS[threat.kind].height / 2 });
    if (x > left && x < left + width && y > ceiling && y < floor) continue;
    const atX = clamp(x, left + WARNING.inset, left + width - WARNING.inset);
    const atY = clamp(y, ceiling + WARNING.inset, floor - WARNING.inset);
    const isImminent = threat.phase === 'windUp' || threat.phase === 'attack';
    surface.draw(discSprite(WARNING.radius + 1), atX, atY, { paint: isImminent ? WHITE : INK });
    surface.draw(discSprite(WARNING.radius), atX, atY, { paint: RED[isImminent ? 2 : 1] });
    surface.fill(WHITE, atX - 1, atY - 4, 2, 5);
    surface.fill(WHITE, atX - 1, atY + 2, 2, 2);
  }
}

/** Darkens all that is in view but the ground and the ledges, a run of open cells at a time. */
export function dimBackground(surface: Surface, { sight, view }: Moment, opacity: number): void {
  const cellsOver = (start: number, span: number) =>
    [Math.floor(start / TILE_PIXELS), Math.ceil((start + span) / TILE_PIXELS)] as const;
  const [[firstColumn, endColumn], [firstRow, endRow]] = [
    cellsOver(sight.left, sight.width),
    cellsOver(sight.top, sight.height),
  ];
  // How many of a cell's pixels, from the top, are ground. A ledge fills only the upper half.
  const groundIn = (column: number, row: number) => {
    const tile = tileAt(view, column, row);
    return isSolid(tile) ? TILE_PIXELS : tile.stops === 0 ? 0 : TILE_PIXELS / 2;
  };
  for (let row = firstRow; row < endRow; row++) {
    for (let start = firstColumn, end = start; start < endColumn; start = end) {
      const ground = groundIn(start, row);
      while (end < endColumn && groundIn(end, row) === ground) end++;
      const [x, y, width] = [start * TILE_PIXELS, row * TILE_PIXELS + ground, (end - start) * TILE_PIXELS];
      if (ground < TILE_PIXELS) surface.fill(INK, x, y, width, TILE_PIXELS - ground, { opacity });
    }
  }
}

/** The cloud of a nuclear strike, which rises on the horizon. */
export function drawStrike(surface: Surface, { sight, horizon, seconds }: Moment, traces: Traces): void {
  const progress = traces.since('strike', 0, seconds) / STRIKE.cloudSeconds;
  if (progress >= 1) return;
  const [x, y] = [sight.left + sight.width * 0.66, sight.top + horizon - 10 + 200 * (1 - progress) ** 8];
  const opacity = Math.min(1, (1 - progress) * 3);
  surface.draw(glowSprite(128), x, y - 170, { paint: FIRE[1], glows: true, opacity: opacity * 0.5 });
  surface.draw(strikeSprite(), x, y, { opacity });
}

/** Washes over the whole view: bullet time, a wound, a strike, and the fade round a restart. */
export function drawWashes(surface: Surface, { sight, view, seat, seconds, isCalm }: Moment, traces: Traces): void {
  const { left, top, width, height } = sight;
  const wash = (colour: number, opacity: number) =>
    opacity > 0 && surface.fill(colour, left, top, width, height, { opacity });
  const border = (colour: number, opacity: number) => {
    for (const step of times(opacity > 0 ? 3 : 0)) {
      const size = 4 + step * 5;
      for (const x of [left, left + width - size]) surface.fill(colour, x, top, size, height, { opacity });
      for (const y of [top, top + height - size]) surface.fill(colour, left, y, width, size, { opacity });
    }
  };
  if (view.state.isBulletTime) border(BLUE[2], 0.14);
  if (!isCalm) border(RED[2], 0.25 * (1 - traces.since('hurt', seat, seconds) / HURT_SECONDS));
  if (!isCalm) wash(FIRE[3], 0.85 * (1 - traces.since('strike', 0, seconds) / STRIKE.flashSeconds));
  const { restartTicks } = view.state;
  wash(
    INK,
    restartTicks === null
      ? 1 - traces.since('restarted', 0, seconds) / FADE_SECONDS
      : 1 - restartTicks / TICKS_PER_SECOND / FADE_SECONDS,
  );
}
