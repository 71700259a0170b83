import { Cheat } from '#shared/games/worminator/controls.ts';
import { Mark, markOf } from '#shared/games/worminator/marks.ts';
import { isLying, isOnStage } from '#shared/games/worminator/queries.ts';
import type { FixtureId } from '#shared/games/worminator/tables/fixtures.ts';
import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Point } from '../../contract.ts';
import * as C from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { hash, times, wrap } from '../art/noise.ts';
import type { Surface } from '../art/surface.ts';
import { particleShare } from '../preferences.ts';
import type { Landscape } from '../scenery/landscape.ts';
import { cellUnder, isOpenAir, type Plan } from '../scenery/plan.ts';
import { glowSprite, SMOKE } from '../sprites/effects.ts';
import { SHOT_LOOKS } from '../sprites/shots.ts';
import * as burst from './bursts.ts';
import { happens, inPixels, type Moment, placeOf } from './moment.ts';
import type { Particles } from './particles.ts';
import { isInSight } from './things.ts';

const DARKNESS = { plain: C.rgb('#565280'), highContrast: C.rgb('#9a96b8') };
const LIGHT_RADIUS = { hero: 112, shot: 28, pickup: 20, actor: 28 };

/** Specks that drift through a field which repeats with the view, so that none has to be kept. */
interface Drift {
  /** In a view of 640 by 360. */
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
  const count = (particleShare() * drift.count * sight.width * sight.height) / (640 * 360);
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

/** Draws nothing if nothing in view is dark. */
export function drawLight(surface: Surface, moment: Moment, landscape: Landscape, particles: Particles): void {
  const { sight, view, seat } = moment;
  const { state, stage } = view;
  if (!state.isDark && !landscape.hasShadowIn(sight)) return;
  const darkness = DARKNESS[moment.isHighContrast ? 'highContrast' : 'plain'];
  surface.fill(state.isDark ? darkness : C.WHITE, sight.left, sight.top, sight.width, sight.height);
  landscape.drawLight(surface, sight, darkness);
  const shine = ({ x, y }: Point, above: number, radius: number, opacity = 1) =>
    surface.draw(glowSprite(radius), x, y - above, { glows: true, opacity });
  for (const hero of state.heroes.filter(isOnStage)) shine(placeOf(moment, hero.seat, hero), 16, LIGHT_RADIUS.hero);
  for (const shot of state.shots) shine(placeOf(moment, shot.id, shot), 0, LIGHT_RADIUS.shot, 0.6);
  // A threat is dim in the dark, but never unseen.
  for (const actor of state.actors) shine(placeOf(moment, actor.id, actor), 14, LIGHT_RADIUS.actor, 0.22);
  for (const pickup of stage.pickups)
    if (isLying(state, pickup, seat)) shine(inPixels(pickup), 9, LIGHT_RADIUS.pickup, 0.5);
  for (const exit of stage.fixtures) if (exit.kind.startsWith('exit')) shine(inPixels(exit), 24, LIGHT_RADIUS.hero / 2);
  particles.drawLight(surface);
}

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
    const at = placeOf(moment, shot.id, shot);
    if (trail === 'smoke') burst.exhaust(particles, { x: at.x - Math.sign(shot.vx) * 8, y: at.y });
    else burst.sparks(particles, at, C.rampAround(glow), 1, 50);
  }
  for (const hero of state.heroes.filter(isOnStage)) {
    const { x, y } = placeOf(moment, hero.seat, hero);
    if (hero.gait === 'swim' && happens(moment, 3)) burst.bubble(particles, { x: x + hero.facing * 8, y: y - 20 });
    if (hero.isOnGround && hero.vx !== 0 && happens(moment, 7))
      burst.puffs(particles, { x: x - hero.facing * 12, y: y - 1 }, C.BONE[1], 1, 2.5, 8);
  }
}
