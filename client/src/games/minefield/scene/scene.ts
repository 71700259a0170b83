import { deepEqual } from 'fast-equals';
import { OrthographicCamera, Scene as World } from 'three';
import { middleOf, type Size } from '#shared/games/minefield/grid.ts';
import type { Minefield } from '#shared/games/minefield/types.ts';
import { settingOf } from '../../../settings.ts';
import type { Frame, Scene, SceneHost } from '../../contract.ts';
import { type HudModel, laneCountOf, modelOf, timeOf } from '../hud/model.ts';
import { type Arrangement, arrange, placementOf } from '../hud/placement.ts';
import { Speedometer } from '../hud/speedometer.ts';
import { enterTime, tableOf } from '../personal-tables.ts';
import { LARGEST_CELL, SHOWS_SPEED, useFlagMode } from '../preferences.ts';
import { EFFECTS, TUNE } from '../sounds.ts';
import { BackdropLayer } from './backdrop-layer.ts';
import { BoardController } from './board-controller.ts';
import { BoardLayer } from './board-layer.ts';
import { Sparks } from './sparks.ts';
import { toTexels } from './texels.ts';

export class MinefieldScene implements Scene<Minefield, HudModel> {
  private readonly host: SceneHost;
  private readonly listeners = new AbortController();
  private readonly world = new World();
  private readonly camera = new OrthographicCamera(0, 1, 0, -1, -1, 1);
  private readonly backdrop = new BackdropLayer();
  private readonly board = new BoardLayer();
  private readonly sparks = new Sparks();
  private readonly speedometer = new Speedometer();
  /** Not whichever device was last used: the cells would change size under the first finger to touch them. */
  private readonly isForFingers = matchMedia('(pointer: coarse)').matches;
  private screen: Size = { width: 1, height: 1 };
  private pixelRatio = 1;
  private controller: BoardController | null = null;
  /** All that the last picture showed. A board is still most of the time, and is then not drawn again. */
  private drawn: { cells: unknown; framing: unknown } | null = null;
  private isPressing = false;
  private wasPlaying = false;
  private personalPlace: number | null = null;

  constructor(host: SceneHost) {
    this.host = host;
    const layers = [this.backdrop.mesh, this.board.mesh, this.sparks.mesh];
    for (const [order, layer] of layers.entries()) layer.renderOrder = order;
    this.world.add(...layers);
    const { signal } = this.listeners;
    host.renderer.domElement.addEventListener('webglcontextrestored', () => this.forgetPicture(), { signal });
    host.sound.music(TUNE);
    host.sound.prepare(Object.values(EFFECTS));
    useFlagMode.setState(false, true);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen = { width, height };
    this.pixelRatio = pixelRatio;
    this.camera.right = width;
    this.camera.bottom = -height;
    this.camera.updateProjectionMatrix();
    this.forgetPicture();
    // No frame comes until the countdown ends, and the race should not then wait for a backdrop or a shader.
    this.backdrop.update(this.screen);
    this.host.renderer.render(this.world, this.camera);
  }

  draw(frame: Frame<Minefield>): void {
    const nowMs = performance.now();
    const controller = this.controllerFor(frame);
    controller.update(frame, nowMs);
    this.keepPersonalTime(frame);

    const { viewport, cue } = controller;
    const { faces } = controller.sight;
    const dressing = faces && controller.dress(faces, nowMs);
    const sweeper = frame.view.sweepers[frame.seat];
    const isFrozen = frame.view.endedAt === null && frame.now < (sweeper?.frozenUntil ?? 0);
    this.isPressing = Boolean(dressing?.pressed.length);

    const cells = [faces, dressing];
    const framing = [cue, isFrozen, viewport.window, viewport.origin, viewport.cellSize];
    const areCellsNew = !deepEqual(cells, this.drawn?.cells);
    const isBackdropNew = this.backdrop.update(this.screen);
    const areSparksFlying = this.sparks.update(frame.elapsedSeconds, viewport.cellSize);
    const areTilesNew = this.board.fitTiles(viewport.cellSize, nowMs);
    const isChanged = areCellsNew || areTilesNew || isBackdropNew || areSparksFlying;
    if (!isChanged && deepEqual(framing, this.drawn?.framing)) return;
    this.drawn = { cells, framing };
    this.board.mesh.visible = faces !== null;
    if (faces && dressing && areCellsNew) this.board.setCells(frame.view, toTexels(faces, dressing));
    if (faces) this.board.show(viewport, isFrozen, cue);
    this.host.renderer.render(this.world, this.camera);
  }

  hud(frame: Frame<Minefield>): HudModel {
    const { viewport, sight, cursor, minesLeft } = this.controller ?? this.controllerFor(frame);
    const timeMs = timeOf(frame.view, frame.view.sweepers[frame.seat], frame.now);
    return modelOf(frame, {
      placement: placementOf(frame.view, viewport, this.arrangementFor(frame), this.pixelRatio),
      faces: sight.faces,
      minesLeft,
      speed: settingOf(SHOWS_SPEED) ? this.speedometer.read(frame.view, sight.faces, timeMs) : null,
      cursor: cursor.isShown ? cursor.cell : null,
      isPressing: this.isPressing,
      personalPlace: this.personalPlace,
      host: this.host,
    });
  }

  dispose(): void {
    this.listeners.abort();
    for (const layer of [this.backdrop, this.board, this.sparks]) layer.dispose();
  }

  private forgetPicture(): void {
    this.drawn = null;
  }

  private arrangementFor(frame: Frame<Minefield>): Arrangement {
    return arrange(this.screen, this.pixelRatio, laneCountOf(frame));
  }

  /** The board's size is not known until the first frame. */
  private controllerFor(frame: Frame<Minefield>): BoardController {
    const { view } = frame;
    const isNew = this.controller === null;
    this.controller ??= new BoardController(this.host, view, this.sparks, this.listeners.signal);
    const { viewport } = this.controller;
    viewport.fit(view, this.arrangementFor(frame).area, this.pixelRatio, {
      isTouch: this.isForFingers,
      largestCell: settingOf(LARGEST_CELL),
    });
    if (isNew) viewport.centreOn(view.start ?? middleOf(view));
    return this.controller;
  }

  private keepPersonalTime({ confirmedView: view, seat, isOwnSeat }: Frame<Minefield>): void {
    const sweeper = view.sweepers[seat];
    const isForReal = isOwnSeat && (this.host.kind === 'solo' || this.host.kind === 'party');
    if (isForReal && this.wasPlaying && sweeper?.status === 'cleared') {
      const timeMs = timeOf(view, sweeper, 0);
      this.personalPlace = enterTime(tableOf(view), view.levelId, { timeMs, playedAt: Date.now() });
    }
    this.wasPlaying = sweeper?.status === 'playing';
  }
}
