import { deepEqual } from 'fast-equals';
import { copyPlain } from '#shared/engine/plain.ts';
import { middleOf, type Size } from '#shared/games/minefield/grid.ts';
import { sizeOf } from '#shared/games/minefield/rush/puzzle.ts';
import type { Rush } from '#shared/games/minefield/rush/types.ts';
import { isMotionReduced } from '../../../settings.ts';
import type { Frame, Scene, SceneHost } from '../../contract.ts';
import { type Arrangement, arrange } from '../hud/placement.ts';
import { useFlagMode } from '../preferences.ts';
import { CONFETTI } from '../scene/feedback.ts';
import type { Layers } from '../scene/layers.ts';
import { toTexels } from '../scene/texels.ts';
import { Viewport } from '../scene/viewport.ts';
import { RUSH_EFFECTS, RUSH_TUNE, type Sight, soundChanges } from './feedback.ts';
import { Hands } from './hands.ts';
import { MistakeWatch } from './mistake-watch.ts';
import { isLeading, laneCountOf, modelOf, type RushHudModel } from './model.ts';
import { Presenter } from './showing.ts';
import { LARGEST_PUZZLE_CELL, stageIn } from './stage.ts';

export class RushScene implements Scene<Rush, RushHudModel> {
  private readonly host: SceneHost;
  private readonly listeners = new AbortController();
  private readonly layers: Layers;
  private readonly viewport = new Viewport();
  private readonly presenter = new Presenter();
  private readonly mistakes = new MistakeWatch();
  private readonly hands: Hands;
  private screen: Size = { width: 1, height: 1 };
  private pixelRatio = 1;
  private sight: Sight | null = null;
  /** All that the last picture showed. A puzzle is still most of the time, and is then not drawn again. */
  private drawn: unknown = null;

  constructor(host: SceneHost, layers: Layers) {
    const { signal } = this.listeners;
    this.host = host;
    this.hands = new Hands(host, this.viewport, signal);
    this.layers = layers;
    host.renderer.domElement.addEventListener('webglcontextrestored', () => this.forgetPicture(), { signal });
    host.sound.prepare(Object.values(RUSH_EFFECTS));
    useFlagMode.setState(false, true);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen = { width, height };
    this.pixelRatio = pixelRatio;
    this.forgetPicture();
  }

  draw(frame: Frame<Rush>): void {
    const { viewport, hands } = this;
    const { board } = this.layers;
    const nowMs = performance.now();
    const { showing } = this.follow(frame);
    const size = showing && sizeOf(showing.puzzle);
    if (size) {
      const { forPuzzle } = stageIn(this.arrangementFor(frame), this.pixelRatio);
      viewport.fit(size, forPuzzle, this.pixelRatio, { isTouch: false, largestCell: LARGEST_PUZZLE_CELL });
    }
    hands.update(showing, frame.isInControl && frame.view.endedAt === null, nowMs);

    const dressing = showing && hands.dress(showing);
    const picture = [showing?.tiles, dressing, hands.cue, viewport.window];
    const changes = [
      this.layers.backdrop.update(this.screen),
      this.layers.sparks.update(frame.elapsedSeconds, viewport.cellSize),
      size !== null && board.fitTiles(viewport.cellSize, nowMs),
    ];
    if (!changes.includes(true) && deepEqual(picture, this.drawn)) return;
    this.drawn = picture;
    board.mesh.visible = showing !== null;
    if (showing && size && dressing) {
      board.setCells(size, toTexels(showing.tiles, dressing));
      board.show(viewport, false, hands.cue);
    }
    this.layers.render();
  }

  hud(frame: Frame<Rush>): RushHudModel {
    const { viewport, pixelRatio, hands, host } = this;
    const { cursor } = hands;
    return modelOf(frame, {
      showing: this.sight?.showing ?? null,
      arrangement: this.arrangementFor(frame),
      viewport,
      pixelRatio,
      cursor: cursor.isShown ? cursor.cell : null,
      host,
    });
  }

  dispose(): void {
    this.listeners.abort();
  }

  private forgetPicture(): void {
    this.drawn = null;
  }

  private arrangementFor(frame: Frame<Rush>): Arrangement {
    return arrange(this.screen, this.pixelRatio, laneCountOf(frame));
  }

  /** Takes in what has changed since the last frame. */
  private follow(frame: Frame<Rush>): Sight {
    const { view, seat, now } = frame;
    const { sight: before, viewport } = this;
    const showing = this.presenter.show(view, seat, now);
    this.sight = { view: copyPlain(view), seat, now, showing };
    if (frame.isOwnSeat) this.mistakes.see(frame.confirmedView, seat);
    if (before) soundChanges(this.host.sound, before, this.sight);
    else if (view.isTimed) this.host.sound.music(RUSH_TUNE);

    const hasJustEnded = before?.view.endedAt === null && view.endedAt !== null;
    if (hasJustEnded && showing && isLeading(view, seat) && !isMotionReduced()) {
      this.layers.sparks.throwFrom(viewport.middleOf(middleOf(sizeOf(showing.puzzle))), CONFETTI, viewport.cellSize);
    }
    return this.sight;
  }
}
