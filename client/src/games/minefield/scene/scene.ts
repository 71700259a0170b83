import { deepEqual } from 'fast-equals';
import { middleOf, type Size } from '#shared/games/minefield/grid.ts';
import type { Minefield } from '#shared/games/minefield/types.ts';
import { settingOf } from '../../../settings.ts';
import type { Frame, Scene, SceneHost } from '../../contract.ts';
import { isOwnWork } from '../history/own-work.ts';
import { galleryOf } from '../hud/gallery-model.ts';
import { lanesOf, timeOf } from '../hud/lane-model.ts';
import { markersOf } from '../hud/marker-model.ts';
import { type HudModel, modelOf } from '../hud/model.ts';
import { type Arrangement, arrange, placementOf, withRoomFor } from '../hud/placement.ts';
import { Speedometer } from '../hud/speedometer.ts';
import { enterTime, tableOf } from '../personal-tables.ts';
import { LARGEST_CELL, SHOWS_SPEED, useFlagMode, usePointMode } from '../preferences.ts';
import { EFFECTS, TUNE } from '../sounds.ts';
import { BoardController } from './board-controller.ts';
import type { Layers } from './layers.ts';
import { inShownOrder, toTexels } from './texels.ts';
import { shownSize } from './turning.ts';

export class MinefieldScene implements Scene<Minefield, HudModel> {
  private readonly host: SceneHost;
  private readonly listeners = new AbortController();
  private readonly layers: Layers;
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

  constructor(host: SceneHost, layers: Layers) {
    this.host = host;
    this.layers = layers;
    const { signal } = this.listeners;
    host.renderer.domElement.addEventListener('webglcontextrestored', () => this.forgetPicture(), { signal });
    host.sound.music(TUNE);
    host.sound.prepare(Object.values(EFFECTS));
    for (const useMode of [useFlagMode, usePointMode]) useMode.setState(false, true);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen = { width, height };
    this.pixelRatio = pixelRatio;
    this.forgetPicture();
  }

  draw(frame: Frame<Minefield>): void {
    const nowMs = performance.now();
    const controller = this.controllerFor(frame);
    controller.update(frame, nowMs);
    this.keepPersonalTime(frame);

    const { viewport, cue } = controller;
    const { faces, seatsHere } = controller.sight;
    const dressing = faces && controller.dress(faces, nowMs);
    const isHeldUp = (seat: number) => frame.now < (frame.view.sweepers[seat]?.frozenUntil ?? 0);
    const isFrozen = frame.view.endedAt === null && seatsHere.every(isHeldUp);
    this.isPressing = Boolean(dressing?.pressed.length);

    const cells = [faces, dressing, viewport.board];
    const framing = [cue, isFrozen, viewport.window, viewport.origin, viewport.cellSize];
    const areCellsNew = !deepEqual(cells, this.drawn?.cells);
    const isBackdropNew = this.layers.backdrop.update(this.screen);
    const areSparksFlying = this.layers.sparks.update(frame.elapsedSeconds, viewport.cellSize);
    const areTilesNew = this.layers.board.fitTiles(viewport.cellSize, nowMs);
    const isChanged = areCellsNew || areTilesNew || isBackdropNew || areSparksFlying;
    if (!isChanged && deepEqual(framing, this.drawn?.framing)) return;
    this.drawn = { cells, framing };
    this.layers.board.mesh.visible = faces !== null;
    if (faces && dressing && areCellsNew)
      this.layers.board.setCells(shownSize(viewport.board), inShownOrder(viewport.board, toTexels(faces, dressing)));
    if (faces) this.layers.board.show(viewport, isFrozen, cue);
    this.layers.render();
  }

  hud(frame: Frame<Minefield>): HudModel {
    const controller = this.controller ?? this.controllerFor(frame);
    const { viewport, sight, minesLeft } = controller;
    const lanes = lanesOf(frame);
    const arrangement = this.arrangementFor(frame, lanes.length);
    const placement = placementOf(frame.view, viewport, arrangement, this.pixelRatio);
    const gallery = galleryOf(frame);
    const sweeper = frame.view.sweepers[frame.seat];
    const timeMs = timeOf(frame.view, sweeper, frame.now);
    return modelOf(frame, {
      placement: gallery ? withRoomFor(gallery, placement, arrangement, this.pixelRatio) : placement,
      lanes,
      gallery,
      markers: markersOf(frame, viewport.board, (player) => controller.cursorOf(player)),
      faces: sight.faces,
      minesLeft,
      speed: settingOf(SHOWS_SPEED) ? this.speedometer.read(frame.view, sight.faces, timeMs, sweeper?.given) : null,
      cursor: controller.loneCursor,
      isAiming: controller.aimed !== null,
      isPressing: this.isPressing,
      personalPlace: this.personalPlace,
      host: this.host,
    });
  }

  dispose(): void {
    this.listeners.abort();
  }

  private forgetPicture(): void {
    this.drawn = null;
  }

  private arrangementFor({ view }: Frame<Minefield>, laneCount: number): Arrangement {
    return arrange(this.screen, this.pixelRatio, laneCount, { width: view.width, height: view.height });
  }

  /** The board's size is not known until the first frame. */
  private controllerFor(frame: Frame<Minefield>): BoardController {
    const { view } = frame;
    const isNew = this.controller === null;
    this.controller ??= new BoardController(this.host, view, this.layers.sparks, this.listeners.signal);
    const { viewport } = this.controller;
    viewport.fit(view, this.arrangementFor(frame, lanesOf(frame).length).area, this.pixelRatio, {
      isTouch: this.isForFingers,
      mayTurn: this.isForFingers,
      largestCell: settingOf(LARGEST_CELL),
    });
    if (isNew) viewport.centreOn(view.start ?? middleOf(view));
    return this.controller;
  }

  private keepPersonalTime(frame: Frame<Minefield>): void {
    const { confirmedView: view, seat } = frame;
    const sweeper = view.sweepers[seat];
    if (this.wasPlaying && sweeper?.status === 'cleared' && isOwnWork(frame, this.host)) {
      const timeMs = timeOf(view, sweeper, 0);
      this.personalPlace = enterTime(tableOf(view), view.levelId, { timeMs, playedAt: Date.now() });
    }
    this.wasPlaying = sweeper?.status === 'playing';
  }
}
