import { Color, SRGBColorSpace } from 'three';
import type { Controls } from '#shared/engine/input.ts';
import type { MangoTypes, Player } from '#shared/games/mango/state.ts';
import { type SlicedWork, workUntil } from '../../../render/sliced-work.ts';
import type { Scene, SceneHost } from '../../contract.ts';
import { Banners } from '../hud/banners.ts';
import { MazeMap } from '../hud/maze-map.ts';
import { describeHud, type HudModel, type LiveFigures, liveFiguresOf } from '../hud/model.ts';
import { Overlay } from '../hud/overlay.ts';
import { Hands } from '../input/hands.ts';
import { TUNES } from '../music.ts';
import { EFFECTS, ITEM_SOUNDS } from '../sounds.ts';
import { drawActors } from './actors.ts';
import { Architecture } from './architecture.ts';
import { Atmosphere } from './atmosphere.ts';
import { type Creature, Creatures } from './creatures.ts';
import { Feedback } from './feedback.ts';
import { drawGoods } from './goods.ts';
import { Painter } from './painter.ts';
import { Particles } from './particles.ts';
import { drawnPointOf, type MangoFrame, type Shot } from './shot.ts';
import { Sight } from './sight.ts';
import { findThreats } from './threats.ts';
import { Viewpoint } from './viewpoint.ts';
import { warmUpModels, warmUpShaders } from './warm-up.ts';
import { drawWeather } from './weather.ts';

/** How long each frame spends on building the maze: well short of a delay that a player would notice. */
const BUILDING_MS = 20;

/** A seat that has only just joined may not be in the state yet. */
function shownPlayer({ view, seat }: MangoFrame): Player {
  return view.state.players[seat] ?? (view.state.players[0] as Player);
}

export class MangoScene implements Scene<MangoTypes, HudModel, LiveFigures> {
  private readonly host: SceneHost;
  private readonly painter: Painter;
  private readonly sight = new Sight();
  private readonly viewpoint = new Viewpoint();
  private readonly atmosphere = new Atmosphere();
  private readonly creatures = new Creatures();
  private readonly particles = new Particles();
  private readonly banners = new Banners();
  private readonly clearColour = new Color();
  private readonly hands: Hands;
  private readonly overlay: Overlay;
  private readonly map: MazeMap;
  private readonly feedback: Feedback;
  /** The maze arrives with the first frame, and takes the next few to build. */
  private building: SlicedWork<Architecture> | undefined;
  private architecture: Architecture | undefined;
  private readonly warmingShaders: SlicedWork;
  private warmingModels: SlicedWork | undefined;
  private seconds = 0;

  constructor(host: SceneHost) {
    this.host = host;
    this.painter = new Painter(host.renderer);
    this.warmingShaders = warmUpShaders(this.painter, this.viewpoint.camera);
    this.hands = new Hands(host);
    this.overlay = new Overlay(host.surface);
    this.map = new MazeMap(host.surface);
    this.feedback = new Feedback(host.sound, this.particles, this.viewpoint, this.overlay);
    host.sound.prepare([...Object.values(EFFECTS), ...Object.values(ITEM_SOUNDS)]);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.overlay.resize(width / pixelRatio, height / pixelRatio);
    this.viewpoint.camera.aspect = width / height;
  }

  readControls(): Controls {
    return this.hands.read();
  }

  draw(frame: MangoFrame): void {
    const { viewpoint, hands } = this;
    const { stage, state } = frame.view;
    this.seconds += frame.elapsedSeconds;

    const me = shownPlayer(frame);
    const eye = drawnPointOf(frame, me.seat, me);
    hands.follow(frame, me, viewpoint.isUpsideDown);
    viewpoint.follow(frame, me, eye, frame.isOwnSeat ? hands.gaze : null, this.seconds);
    const { yaw } = viewpoint;
    const shot: Shot = {
      frame,
      me,
      eye,
      yaw,
      inSight: this.sight.look(stage.grid, viewpoint.camera.position, yaw),
      seconds: this.seconds,
    };
    const creatures = this.creatures.list(frame, me);
    const threats = findThreats(shot, creatures);
    this.feedback.update(shot, threats);
    this.banners.update(shot);
    this.host.sound.music(state.ending ? null : TUNES[stage.maze.world]);

    this.drawMaze(shot, creatures);
    this.render();
    this.overlay.draw(shot, viewpoint, creatures, threats);
    this.map.draw(shot, creatures, hands.takeMapPress());
  }

  get isBlank(): boolean {
    return this.warmingModels === undefined;
  }

  hud(frame: MangoFrame): HudModel {
    return describeHud(frame, shownPlayer(frame), this.banners.shown, this.hands.chosenSlot);
  }

  live(frame: MangoFrame): LiveFigures {
    return liveFiguresOf(frame, shownPlayer(frame));
  }

  dispose(): void {
    for (const part of [this.hands, this.overlay, this.map, this.architecture, this.painter]) part?.dispose();
  }

  private drawMaze(shot: Shot, creatures: readonly Creature[]): void {
    const { painter } = this;
    const { frame, eye, inSight } = shot;
    const { stage, state } = frame.view;
    this.building ??= Architecture.build(painter, stage);
    this.architecture ??= workUntil(this.building, performance.now() + BUILDING_MS)?.outcome;
    if (!this.warmingShaders.next().done || !this.architecture) return;
    this.warmingModels ??= warmUpModels(painter, stage.maze);
    this.warmingModels.next();

    const { spill, theme } = this.architecture;
    spill.clear();
    this.architecture.draw(eye, inSight, state.destroyedHuts);
    drawGoods(painter, spill, shot);
    drawActors(painter, spill, shot, creatures);
    drawWeather(painter, shot, theme);
    this.particles.draw(painter, spill, eye, frame.elapsedSeconds);
    this.atmosphere.apply(painter.uniforms, theme.haze, shot);
  }

  private render(): void {
    const { r, g, b } = this.painter.uniforms.haze.value;
    this.host.renderer.setClearColor(this.clearColour.setRGB(r, g, b, SRGBColorSpace));
    this.painter.render(this.viewpoint.camera);
  }
}
