import { Color, PerspectiveCamera, SRGBColorSpace } from 'three';
import { type Controls, idleControls } from '#shared/engine/input.ts';
import type { MangoTypes } from '#shared/games/mango/state.ts';
import { isFinale } from '#shared/games/mango/status.ts';
import type { Tune } from '../../../audio/sound.ts';
import { type Controller, WHOLE_SCREEN } from '../../../input/controller.ts';
import { type SlicedWork, workUntil } from '../../../render/sliced-work.ts';
import type { LocalPlayer, Scene, SceneHost } from '../../contract.ts';
import { type HudModel, type LiveFigures, liveFiguresOf } from '../hud/model.ts';
import { FRENZY, tuneOf } from '../music.ts';
import { EFFECTS, ITEM_SOUNDS } from '../sounds.ts';
import { drawActors } from './actors.ts';
import { Architecture } from './architecture.ts';
import { chewerOf } from './atmosphere.ts';
import { Feedback } from './feedback.ts';
import { drawGoods } from './goods.ts';
import { markCulprit, markPlayer } from './markers.ts';
import { Moments } from './moments.ts';
import { inTodaysTerms } from './older-rules.ts';
import { Painter } from './painter.ts';
import { type Look, Pane } from './pane.ts';
import { Particles } from './particles.ts';
import type { MangoFrame } from './shot.ts';
import { splitScreen } from './split.ts';
import { warmUpModels, warmUpShaders } from './warm-up.ts';
import { drawWeather } from './weather.ts';

/** How long each frame spends on building the maze: well short of a delay that a player would notice. */
const BUILDING_MS = 20;

function musicOf(frame: MangoFrame): Tune | null {
  const { view } = frame;
  if (view.state.ending) return null;
  return chewerOf(frame) ? FRENZY : tuneOf(view.stage.maze.world, isFinale(view));
}

/** One maze, drawn once for each player at the screen. */
export class MangoScene implements Scene<MangoTypes, HudModel, LiveFigures> {
  private readonly host: SceneHost;
  private readonly painter: Painter;
  private readonly particles = new Particles();
  private readonly moments = new Moments();
  private readonly feedback: Feedback;
  private readonly panes = new Map<Controller, Pane>();
  private readonly clearColour = new Color();
  /** The maze arrives with the first frame, and takes the next few to build. */
  private building: SlicedWork<Architecture> | undefined;
  private architecture: Architecture | undefined;
  private readonly warmingShaders: SlicedWork;
  private warmingModels: SlicedWork | undefined;
  /** In device pixels. */
  private screen = { width: 1, height: 1, pixelRatio: 1 };
  private seconds = 0;

  constructor(host: SceneHost) {
    this.host = host;
    this.painter = new Painter(host.renderer);
    this.warmingShaders = warmUpShaders(this.painter, new PerspectiveCamera());
    this.feedback = new Feedback(host.sound, this.particles, this.moments);
    host.sound.prepare([...Object.values(EFFECTS), ...Object.values(ITEM_SOUNDS)]);
  }

  get isBlank(): boolean {
    return this.warmingModels === undefined;
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen = { width, height, pixelRatio };
    this.placePanes();
  }

  readControls({ controller }: LocalPlayer): Controls {
    return this.panes.get(controller)?.hands.read() ?? idleControls();
  }

  draw(given: MangoFrame): void {
    const frame = inTodaysTerms(given);
    this.seconds += frame.elapsedSeconds;
    const looks = this.seatPanes(frame).map(({ pane, seat }) => pane.look(frame, seat, this.seconds));
    this.feedback.update(frame, looks);
    this.particles.advance(frame.elapsedSeconds);
    this.moments.advance(frame.elapsedSeconds, frame.view.stage.grid);
    this.host.sound.music(musicOf(frame));

    const architecture = this.build(frame);
    for (const look of looks) {
      if (architecture) this.drawMaze(architecture, look);
      this.render(look.pane);
    }
    this.host.renderer.setScissorTest(false);
  }

  hud(given: MangoFrame): HudModel {
    const frame = inTodaysTerms(given);
    return [...this.panes.values()].map((pane) => pane.describe(frame));
  }

  live(frame: MangoFrame): LiveFigures {
    return liveFiguresOf(inTodaysTerms(frame));
  }

  dispose(): void {
    for (const part of [...this.panes.values(), this.architecture, this.painter]) part?.dispose();
    this.host.renderer.setViewport(0, 0, this.screen.width, this.screen.height);
  }

  /** Friends may come to the screen and leave it in the middle of a match. */
  private seatPanes({ locals, seat }: MangoFrame): { pane: Pane; seat: number }[] {
    const { panes } = this;
    const viewers = locals.length > 0 ? locals : [{ seat, controller: WHOLE_SCREEN }];
    if (viewers.length !== panes.size || !viewers.every(({ controller }) => panes.has(controller))) {
      const before = new Map(panes);
      panes.clear();
      for (const { controller } of viewers)
        panes.set(controller, before.get(controller) ?? new Pane(this.host, controller));
      for (const [controller, pane] of before) if (!panes.has(controller)) pane.dispose();
      this.placePanes();
    }
    return viewers.map((viewer) => ({ pane: panes.get(viewer.controller) as Pane, seat: viewer.seat }));
  }

  private placePanes(): void {
    const { width, height, pixelRatio } = this.screen;
    const panes = [...this.panes.values()];
    for (const [index, part] of splitScreen(panes.length, height > width).entries()) {
      panes[index]?.place(part, { width: width / pixelRatio, height: height / pixelRatio });
    }
  }

  /** Null until the maze is ready to show. */
  private build({ view: { stage } }: MangoFrame): Architecture | null {
    this.building ??= Architecture.build(this.painter, stage);
    this.architecture ??= workUntil(this.building, performance.now() + BUILDING_MS)?.outcome;
    if (!this.warmingShaders.next().done || !this.architecture) return null;
    this.warmingModels ??= warmUpModels(this.painter, stage.maze);
    this.warmingModels.next();
    return this.architecture;
  }

  private drawMaze(architecture: Architecture, { pane, shot, creatures, fall }: Look): void {
    const { painter } = this;
    const { spill, theme } = architecture;
    spill.clear();
    architecture.draw(shot);
    drawGoods(painter, spill, shot);
    drawActors(painter, spill, shot, creatures, this.moments);
    for (const creature of creatures) {
      if (creature.isMe && shot.view === 'above') markPlayer(painter, shot, creature, pane.hands.steering.wish);
      if (creature.id === fall?.culprit) markCulprit(painter, creature);
    }
    drawWeather(painter, shot, theme);
    this.particles.draw(painter, spill, shot);
    this.moments.draw(painter, shot);
    pane.atmosphere.apply(painter.uniforms, theme.haze, shot);
  }

  private render({ part, viewpoint }: Pane): void {
    const { renderer } = this.host;
    const { width, height } = this.screen;
    const [left, right] = [Math.round(part.left * width), Math.round((part.left + part.width) * width)];
    const [top, bottom] = [Math.round(part.top * height), Math.round((part.top + part.height) * height)];
    const box = [left, height - bottom, right - left, bottom - top] as const;
    renderer.setViewport(...box);
    renderer.setScissor(...box);
    renderer.setScissorTest(this.panes.size > 1);
    const { r, g, b } = this.painter.uniforms.haze.value;
    renderer.setClearColor(this.clearColour.setRGB(r, g, b, SRGBColorSpace));
    this.painter.render(viewpoint.camera);
  }
}
