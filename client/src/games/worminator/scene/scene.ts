import { clamp } from '#shared/engine/fixed.ts';
import type { Controls } from '#shared/engine/input.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { Hero, View, WormTypes } from '#shared/games/worminator/state.ts';
import { BULLET_TIME, NORMAL_PACE, SPEEDS } from '#shared/games/worminator/tables/difficulties.ts';
import { HERO } from '#shared/games/worminator/tables/hero.ts';
import { TILES } from '#shared/games/worminator/tables/tiles.ts';
import { SUBPIXELS, TILE_PIXELS } from '#shared/games/worminator/units.ts';
import { useDevice } from '../../../input/device.ts';
import { HIGH_CONTRAST, isMotionReduced, settingOf } from '../../../settings.ts';
import type { Frame, Scene, SceneHost } from '../../contract.ts';
import type { Bitmap } from '../art/bitmap.ts';
import { INK } from '../art/colour.ts';
import { Messages } from '../hud/messages.ts';
import { type Readout, readoutOf, STATUS_BAR } from '../hud/readout.ts';
import { drawBackdrop } from '../scenery/backdrop.ts';
import { Landscape } from '../scenery/landscape.ts';
import { type Plan, planOf } from '../scenery/plan.ts';
import { Foley } from '../sound/foley.ts';
import { drawLight, drawWeather, emitAmbience } from './atmosphere.ts';
import { drawAutomap, mapOf } from './automap.ts';
import { Camera, SUBJECT_DEPTH, Trauma } from './camera.ts';
import { FrameRate } from './frame-rate.ts';
import { Hands } from './hands.ts';
import { drawHeroes } from './heroes.ts';
import { type Moment, placeOf } from './moment.ts';
import { drawMarks, drawStrike, drawWashes } from './overlays.ts';
import { Particles } from './particles.ts';
import { Reactions } from './reactions.ts';
import { type Layers, Screen } from './screen.ts';
import { Tags } from './tags.ts';
import { drawActors, drawFixtures, drawPickups, drawShots } from './things.ts';
import { Traces } from './traces.ts';
import { Veil } from './veil.ts';

/** After a longer gap, such as a hidden tab, the drawing's clock does not try to catch up. */
const LONGEST_STEP_SECONDS = 0.25;
/** A jump of the match's clock by this much is a seek in a replay, and what was in the air no longer belongs. */
const SEEK_TICKS = 120;

/** In CSS pixels. On a phone held sideways, the thumbs are mostly off to the sides. */
const THUMBS = { upright: 220, sideways: 40 };
/** How far the backdrop's horizon lies below where the camera keeps the hero's feet. */
const HORIZON_PIXELS = 56;

/** The level's cells as they now are, and what is painted from them. */
interface Land {
  plan: Plan;
  landscape: Landscape;
  map: Bitmap | null;
  revision: string;
}

export class WormScene implements Scene<WormTypes, Readout> {
  private readonly screen: Screen;
  private readonly hands: Hands;
  private readonly foley: Foley;
  private readonly tags: Tags;
  private readonly camera = new Camera();
  private readonly particles = new Particles();
  private readonly reactions = new Reactions(this.particles, this.camera);
  private readonly traces = new Traces();
  private messages = new Messages();
  private readonly veil = new Veil();
  private readonly frameRate = new FrameRate();
  private land: Land | null = null;
  private pixelRatio = 1;
  private seconds = 0;
  private lastNow = 0;

  constructor(host: SceneHost) {
    this.screen = new Screen(host.renderer);
    this.tags = new Tags(host.surface);
    this.hands = new Hands(host);
    this.foley = new Foley(host.sound);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen.resize(width, height);
    this.pixelRatio = pixelRatio;
  }

  readControls(): Controls {
    return this.hands.read();
  }

  draw(frame: Frame<WormTypes>): void {
    const land = this.survey(frame.view);
    const moment = this.advance(frame, land.plan);
    this.hands.sendChoices(moment);
    this.foley.play(moment);
    this.messages.note({ ...frame, seconds: frame.now / TICKS_PER_SECOND });
    this.screen.show(moment.sight, (layers) => this.paint(layers, moment, land));
    this.tags.show(moment, this.screen.zoom / this.pixelRatio, this.coveredBelow);
    land.landscape.prepareAround(moment.sight);
  }

  hud(frame: Frame<WormTypes>): Readout {
    const { hands, traces, messages, seconds } = this;
    return readoutOf(frame, {
      zoom: this.screen.zoom / this.pixelRatio,
      isCompact: this.isCompact,
      showsMap: hands.showsMap,
      showsStatistics: hands.showsStatistics,
      framesPerSecond: this.frameRate.count(frame.elapsedSeconds),
      messages,
      traces,
      seconds,
    });
  }

  dispose(): void {
    for (const part of [this.screen, this.hands, this.tags]) part.dispose();
  }

  /** The status bar moves to the top where it would not fit, or would lie under the player's thumbs. */
  private get isCompact(): boolean {
    return this.screen.width < STATUS_BAR.leastWidth || useDevice.getState() === 'touch';
  }

  /** In the art's pixels: how much of the bottom of the view the status bar or the player's thumbs hide. */
  private get coveredBelow(): number {
    if (!this.isCompact) return STATUS_BAR.height;
    const { width, height, zoom } = this.screen;
    const thumbs = useDevice.getState() === 'touch' ? THUMBS[height > width ? 'upright' : 'sideways'] : 0;
    return Math.round((thumbs * this.pixelRatio) / zoom);
  }

  private survey(view: View): Land {
    const plan = planOf(view);
    // The count of changes is not enough, as a rollback may break another wall instead.
    const { restarts, terrainChanges, broken } = view.state;
    const revision = `${restarts} ${terrainChanges} ${broken.reduce((sum, bits) => sum + bits, 0)}`;
    const { landscape = new Landscape(plan), map = null, revision: known } = this.land ?? {};
    landscape.revise(plan, revision);
    this.land = { plan, landscape, revision, map: revision === known ? map : null };
    return this.land;
  }

  /** Moves everything that the drawing keeps for itself on to this frame. */
  private advance(frame: Frame<WormTypes>, plan: Plan): Moment {
    const { stage, state } = frame.view;
    const elapsed = Math.min(frame.elapsedSeconds, LONGEST_STEP_SECONDS);
    const pace = state.isBulletTime ? BULLET_TIME.pace : (SPEEDS[state.speed]?.pace ?? NORMAL_PACE);
    // The scenery lives through the countdown. After that it keeps the match's time, pauses and all.
    const passed =
      frame.now === 0 ? elapsed : clamp((frame.now - this.lastNow) / TICKS_PER_SECOND, 0, LONGEST_STEP_SECONDS);
    const step = (passed * pace) / NORMAL_PACE;
    if (Math.abs(frame.now - this.lastNow) > SEEK_TICKS) {
      this.particles.clear();
      this.messages = new Messages();
    }
    this.lastNow = frame.now;
    this.seconds += step;

    const hero = subjectOf(frame);
    const at = hero ? placeOf(frame, hero.seat, hero) : placeOf(frame, -1, stage.start);
    if (state.quakeTicks > 0 && step > 0) this.camera.rumble(Trauma.Quake);
    this.camera.follow(
      { ...at, facing: hero?.facing ?? 1, look: ((hero?.look ?? 0) * HERO.lookReach) / SUBPIXELS },
      elapsed,
    );
    this.veil.follow(plan, at, elapsed);
    const isCalm = isMotionReduced();
    const viewport = { width: this.screen.width, height: this.screen.height, coveredBelow: this.coveredBelow };
    const sight = this.camera.viewOf(
      viewport,
      { width: stage.width * TILE_PIXELS, height: stage.height * TILE_PIXELS },
      isCalm,
    );
    const moment = { ...frame, sight, seconds: this.seconds, step, isCalm };

    this.particles.advance(step, (x, y) => TILES[plan.cellAt(x >> 4, y >> 4).tile].stopsShots !== 0);
    this.traces.note(frame.events, this.seconds);
    for (const event of frame.events) this.reactions.react(moment, event);
    emitAmbience(this.particles, moment);
    return moment;
  }

  private paint({ world, light, overlay }: Layers, moment: Moment, land: Land): void {
    const { sight, seconds, isCalm } = moment;
    const { level } = moment.view.stage;
    const altitude = 1 - clamp((sight.top + sight.height) / (level.height * TILE_PIXELS), 0, 1);
    const horizon = Math.round((sight.height - this.coveredBelow) * SUBJECT_DEPTH) + HORIZON_PIXELS;
    drawBackdrop(world, level.backdrop, sight, horizon, isCalm ? undefined : { travel: sight.left, altitude, seconds });
    if (settingOf(HIGH_CONTRAST)) world.fill(INK, sight.left, sight.top, sight.width, sight.height, { opacity: 0.6 });
    drawStrike(world, moment, this.traces);
    land.landscape.drawBack(world, sight, seconds);
    drawFixtures(world, moment);
    drawPickups(world, moment);
    drawActors(world, moment, this.traces);
    drawHeroes(world, moment, this.traces);
    drawShots(world, overlay, moment);
    land.landscape.drawFront(world, sight, (x, y) => this.veil.opacityAt(x, y));
    this.particles.draw(world);
    drawWeather(world, moment, land.plan);
    drawLight(light, moment, land.landscape, this.particles);
    drawMarks(overlay, moment);
    drawWashes(overlay, moment, this.traces);
    if (!this.hands.showsMap) return;
    land.map ??= mapOf(land.plan, level.width, level.height);
    drawAutomap(overlay, moment, land.map, this.coveredBelow);
  }
}

/** The shown seat's hero, or once they have left the level, a teammate who is still in it. */
function subjectOf({ view, seat }: Frame<WormTypes>): Hero | undefined {
  const own = view.state.heroes[seat];
  if (own?.status === 'playing' || own?.status === 'down') return own;
  return view.state.heroes.find(({ status }) => status === 'playing') ?? own;
}
