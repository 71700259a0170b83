import { Cheat } from '#shared/games/worminator/controls.ts';
import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import * as C from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { times, wrap } from '../art/lists.ts';
import { hash } from '../art/noise.ts';
import type { Surface } from '../art/surface.ts';
import { particleShare } from '../preferences.ts';
import { cellUnder, isOpenAir, type Plan } from '../scenery/plan.ts';
import type { Moment } from './moment.ts';

const USUAL_VIEW_AREA = 640 * 360;

/** Specks that drift through a field which repeats with the view, so that none has to be kept. */
interface Drift {
  /** In a view of `USUAL_VIEW_AREA`. */
  count: number;
  vx: number;
  vy: number;
  sway: number;
  colour: C.Colour;
  size: readonly [width: number, height: number];
  opacity: number;
}

const RAIN: Drift = { count: 150, vx: -50, vy: 420, sway: 0, colour: C.BLUE[3], size: [1, 7], opacity: 0.45 };
const SNOW: Drift = { count: 130, vx: -14, vy: 36, sway: 8, colour: C.WHITE, size: [2, 2], opacity: 0.85 };
const BUBBLES: Drift = { count: 40, vx: 0, vy: -16, sway: 5, colour: C.BLUE[3], size: [2, 2], opacity: 0.45 };
const mote = (colour: C.Colour, vx: number, vy: number): Drift => ({
  count: 26,
  vx,
  vy,
  sway: 9,
  colour,
  size: [1, 1],
  opacity: 0.8,
});

/** What hangs in each theme's air, whatever the weather. */
const MOTES: Partial<Record<ThemeId, Drift>> = {
  meadow: mote(C.GOLD[3], 9, 3),
  factory: mote(C.FIRE[2], 7, -13),
  sewer: mote(C.TOXIC[2], 2, -4),
  airship: { ...mote(C.WHITE, -190, 0), size: [14, 1], opacity: 0.25, count: 14 },
  reactor: mote(C.TOXIC[3], -3, -9),
  lair: mote(C.PINK[2], 3, -6),
  stomach: { ...mote(C.FLESH[2], 0, -11), size: [2, 2], opacity: 0.45 },
  carnival: { ...mote(C.GOLD[2], 8, 20), size: [2, 1] },
  desert: { ...mote(C.TAN[3], -80, 4), size: [3, 1] },
  iceCave: mote(C.CYAN[3], -2, 5),
  battleground: { ...mote(C.FIRE[2], 22, -24), count: 44 },
  submarine: { ...mote(C.CYAN[3], 0, -18), size: [2, 2], opacity: 0.35 },
};

function drawDrift(
  surface: Surface,
  { sight, seconds }: Moment,
  drift: Drift,
  isAllowedAt: (x: number, y: number) => boolean,
): void {
  const { vx, vy, sway, colour, size, opacity } = drift;
  const count = (particleShare() * drift.count * sight.width * sight.height) / USUAL_VIEW_AREA;
  for (let speck = 0; speck < count; speck++) {
    const travel = seconds * (0.7 + hash(speck, 3) * 0.6);
    const x =
      sight.left +
      wrap(hash(speck, 1) * sight.width + vx * travel + Math.sin(travel + speck) * sway - sight.left, sight.width);
    const y = sight.top + wrap(hash(speck, 2) * sight.height + vy * travel - sight.top, sight.height);
    if (!isAllowedAt(x, y + size[1])) continue;
    surface.fill(colour, x, y, size[0], size[1], { opacity: opacity * (0.5 + hash(speck, 4) / 2) });
  }
}

function drawCodeRain(surface: Surface, { sight, seconds }: Moment): void {
  for (const column of times(Math.ceil(sight.width / 24))) {
    const head = Math.floor(wrap(seconds * (20 + hash(column) * 30) + hash(column, 1) * 99, sight.height / 8 + 9));
    for (const tail of times(9)) {
      const digit = labelSprite(hash(column, head - tail) < 0.5 ? '0' : '1', C.TOXIC[tail ? 2 : 3], 1);
      surface.draw(digit, sight.left + column * 24 + 12, sight.top + (head - tail) * 8, { opacity: 0.6 - tail / 16 });
    }
  }
}

export function drawWeather(surface: Surface, moment: Moment, plan: Plan): void {
  const { weather, cheats, isBulletTime } = moment.view.state;
  const cellAt = (x: number, y: number) => cellUnder(plan, x, y);
  const motes = MOTES[plan.theme];
  if (motes && !moment.isCalm) drawDrift(surface, moment, motes, (x, y) => cellAt(x, y).tile !== 'solid');
  if (!moment.isCalm) drawDrift(surface, moment, BUBBLES, (x, y) => cellAt(x, y).tile === 'water');
  if (weather !== 'clear')
    drawDrift(surface, moment, weather === 'rain' ? RAIN : SNOW, (x, y) => isOpenAir(cellAt(x, y)));
  if (cheats & Cheat.Cool && isBulletTime) drawCodeRain(surface, moment);
}
