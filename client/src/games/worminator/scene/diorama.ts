import { approach, clamp } from '#shared/engine/fixed.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { paceOf } from '#shared/games/worminator/pace.ts';
import type { Actor, View, WormTypes } from '#shared/games/worminator/state.ts';
import { NORMAL_PACE } from '#shared/games/worminator/tables/difficulties.ts';
import { TILES } from '#shared/games/worminator/tables/tiles.ts';
import { TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { HIGH_CONTRAST, isMotionReduced, settingOf } from '../../../settings.ts';
import type { Frame } from '../../contract.ts';
import type { Bitmap } from '../art/bitmap.ts';
import { type Colour, GOLD, INK, RED, STEEL, WHITE } from '../art/colour.ts';
import { type Layers, outlining, type Surface } from '../art/surface.ts';
import { drawGoalMarks, drawGoalProps } from '../expedition/goals.ts';
import { drawSky, drawSkylines } from '../scenery/backdrop.ts';
import { Landscape } from '../scenery/landscape.ts';
import { cellUnder, type Plan, planOf } from '../scenery/plan.ts';
import { drawActors } from './actors.ts';
import { emitAmbience } from './ambience.ts';
import { drawArrivals } from './arrivals.ts';
import { drawAutomap, mapOf } from './automap.ts';
import { drawBossTells } from './boss-tells.ts';
import { Camera, subjectDepthIn, Trauma } from './camera.ts';
import { frameHeroes, type Lens } from './framing.ts';
import { drawHeroes } from './heroes.ts';
import { drawLight } from './light.ts';
import { hintsIn, type Moment, sectorOf } from './moment.ts';
import { dimBackground, drawMarks, drawStrike, drawWarnings, drawWashes } from './overlays.ts';
import { Particles } from './particles.ts';
import { Reactions } from './reactions.ts';
import { drawShots } from './shots.ts';
import { drawTells } from './tells.ts';
import { drawFixtures, drawPickups } from './things.ts';
import { Traces } from './traces.ts';
import { Veil } from './veil.ts';
import { drawWeather } from './weather.ts';

/** After a longer gap, such as a hidden tab, the drawing's clock does not try to catch up. */
const LONGEST_STEP_SECONDS = 0.25;
/** A jump of the match's clock by this much is a seek in a replay, and what was in the air no longer belongs. */
const SEEK_TICKS = 120;
/** How far the backdrop's horizon lies below where the camera keeps the hero's feet. */
const HORIZON_PIXELS = 56;
/** What is laid over the backdrop in the rain, and for high contrast. */
const WASH = { rain: { colour: STEEL[0], opacity: 0.25 }, highContrast: { colour: INK, opacity: 0.6 } };
/** What is laid over all that stands behind a boss fight, and how long it takes to come. */
const ARENA_WASH = { opacity: 0.45, seconds: 1 };

/** The count of changes is not enough, as a rollback may break another wall instead. */
function revisionOf({ state: { restarts, terrainChanges, broken } }: View): string {
  return `${restarts} ${terrainChanges} ${broken.reduce((sum, bits) => sum + bits, 0)}`;
}

/** A match as a picture: its camera, its particles and the order in which all is painted. It needs no browser. */
export class Diorama {
  readonly landscape: Landscape;
  readonly traces = new Traces();
  private readonly camera = new Camera();
  private readonly particles = new Particles();
  private readonly reactions = new Reactions(this.particles, this.camera);
  private readonly veil = new Veil();
  private plan: Plan;
  private automap: { revision: string; bitmap: Bitmap } | null = null;
  private threats: readonly Actor[] = [];
  /** From 0 to 1, as the background steps back for a boss. */
  private dimming = 0;
  private seconds = 0;
  private lastNow = 0;

  /** The panes of a split screen share one landscape, so that its tiles are painted once. */
  constructor(view: View, landscape?: Landscape) {
    this.plan = planOf(view);
    this.landscape = landscape ?? new Landscape(this.plan);
  }

  /** Moves everything that the drawing keeps for itself on to this frame. */
  advance(frame: Frame<WormTypes>, lens: Lens): Moment {
    const { view, now } = frame;
    const plan = planOf(view);
    this.plan = plan;
    this.landscape.revise(plan, revisionOf(view));

    const elapsed = Math.min(frame.elapsedSeconds, LONGEST_STEP_SECONDS);
    // The scenery lives through the countdown. After that it keeps the match's time, pauses and all.
    const passed = now === 0 ? elapsed : clamp((now - this.lastNow) / TICKS_PER_SECOND, 0, LONGEST_STEP_SECONDS);
    const step = (passed * paceOf(view.state)) / NORMAL_PACE;
    const isSeek = Math.abs(now - this.lastNow) > SEEK_TICKS;
    this.lastNow = now;
    this.seconds += step;

    const isCalm = isMotionReduced();
    const isHighContrast = settingOf(HIGH_CONTRAST) === 1;
    this.follow(frame, lens, elapsed, step);
    const level = { width: view.stage.width * TILE_PIXELS, height: view.stage.height * TILE_PIXELS };
    const sight = this.camera.viewOf(level, isCalm);
    const { viewport, pull } = this.camera;
    const { coveredAbove, coveredBelow } = viewport;
    const horizon = Math.round(subjectDepthIn(viewport, 1)) + HORIZON_PIXELS;
    const moment = {
      sight,
      pull,
      coveredAbove,
      coveredBelow,
      horizon,
      seconds: this.seconds,
      step,
      isSeek,
      isCalm,
      isHighContrast,
      ...frame,
      ghost: frame.ghost && sectorOf(frame.ghost.view) === sectorOf(view) ? frame.ghost : null,
    };

    if (isSeek) this.particles.clear();
    this.particles.advance(step, (x, y) => TILES[cellUnder(plan, x, y).tile].stopsShots !== 0);
    this.traces.note(frame.events, this.seconds);
    for (const at of hintsIn(frame)) this.reactions.hint(at);
    for (const event of frame.events) this.reactions.react(moment, event);
    emitAmbience(this.particles, moment);
    return moment;
  }

  /** Back to front. */
  paint({ world, light, overlay }: Layers, moment: Moment): void {
    const { landscape, particles, traces } = this;
    const { sight, seconds, isHighContrast } = moment;
    const standingOut = (colour: Colour) => (isHighContrast ? outlining(world, colour) : world);
    this.paintDistance(world, moment);
    landscape.drawBack(world, sight, seconds);
    if (this.dimming > 0) dimBackground(world, moment, this.dimming * ARENA_WASH.opacity);
    drawFixtures(world, moment);
    drawGoalProps(world, moment);
    drawPickups(standingOut(GOLD[2]), moment);
    drawActors(standingOut(RED[3]), moment, traces);
    drawHeroes(standingOut(WHITE), moment, traces);
    drawTells(overlay, moment);
    drawShots(world, overlay, moment);
    landscape.drawFront(world, sight, (x, y) => this.veil.opacityAt(x, y));
    particles.draw(world);
    drawWeather(world, moment, this.plan);
    drawLight(light, moment, landscape, particles);
    drawGoalMarks(overlay, moment);
    drawArrivals(overlay, moment);
    drawBossTells(overlay, moment);
    drawMarks(overlay, moment);
    drawWarnings(overlay, moment, this.threats);
    drawWashes(overlay, moment, traces);
  }

  paintAutomap({ overlay }: Layers, moment: Moment): void {
    const revision = revisionOf(moment.view);
    const { width, height } = moment.view.stage;
    if (this.automap?.revision !== revision) this.automap = { revision, bitmap: mapOf(this.plan, width, height) };
    drawAutomap(overlay, moment, this.automap.bitmap);
  }

  private paintDistance(world: Surface, moment: Moment): void {
    const { sight, horizon, seconds, view, isCalm, isHighContrast } = moment;
    const { backdrop, height } = view.stage.level;
    const altitude = 1 - clamp((sight.top + sight.height) / (height * TILE_PIXELS), 0, 1);
    const vantage = isCalm ? undefined : { travel: sight.left, altitude, seconds };
    const isRaining = view.state.weather === 'rain';
    drawSky(world, backdrop, sight, horizon, vantage, isRaining);
    drawSkylines(world, backdrop, sight, horizon, vantage, () => drawStrike(world, moment, this.traces));
    const wash = isHighContrast ? WASH.highContrast : isRaining && WASH.rain;
    if (wash) world.fill(wash.colour, sight.left, sight.top, sight.width, sight.height, { opacity: wash.opacity });
  }

  private follow(frame: Frame<WormTypes>, lens: Lens, elapsed: number, step: number): void {
    const { framing, feet, threats, isBossFight } = frameHeroes(frame, lens);
    this.threats = threats;
    this.dimming = approach(this.dimming, Number(isBossFight), elapsed / ARENA_WASH.seconds);
    if (frame.view.state.quakeTicks > 0 && step > 0) this.camera.rumble(Trauma.Quake);
    this.camera.follow(framing, lens, elapsed);
    this.veil.follow(this.plan, feet, elapsed);
  }
}
