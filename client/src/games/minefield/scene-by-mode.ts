import type { GameTypes } from '#shared/engine/rules.ts';
import { isRushView } from '#shared/games/minefield/rush/types.ts';
import type { Minefield } from '#shared/games/minefield/types.ts';
import type { Frame, Scene, SceneHost } from '../contract.ts';
import { MineWatch } from './coach/mine-watch.ts';
import { isOwnWork } from './history/own-work.ts';
import { RunWatch } from './history/run-watch.ts';
import type { HudModel } from './hud/model.ts';
import type { RushHudModel } from './rush/model.ts';
import { RushScene } from './rush/scene.ts';
import { Layers } from './scene/layers.ts';
import { MinefieldScene } from './scene/scene.ts';

export type AnyHud = HudModel | RushHudModel;

/**
 * A scene is not told its mode, and no view comes until the countdown ends. So this starts as a whole board's scene,
 * and becomes Rush's if the first view is a rush's. It owns the layers that either draws on.
 */
export class SceneByMode implements Scene<GameTypes, AnyHud> {
  private readonly host: SceneHost;
  private readonly layers: Layers;
  private readonly mines = new MineWatch();
  private readonly run = new RunWatch();
  private scene: Scene<GameTypes, AnyHud>;
  private size: Parameters<Scene['resize']> = [1, 1, 1];

  constructor(host: SceneHost) {
    this.host = host;
    this.layers = new Layers(host.renderer);
    this.scene = new MinefieldScene(host, this.layers);
  }

  resize(...size: Parameters<Scene['resize']>): void {
    const [width, height] = size;
    this.size = size;
    this.layers.resize({ width, height });
    this.scene.resize(...size);
  }

  draw(frame: Frame): void {
    if (!isRushView(frame.view)) this.keepRecords(frame as Frame<Minefield>);
    else if (!(this.scene instanceof RushScene)) this.changeToRush();
    this.scene.draw(frame);
  }

  hud(frame: Frame): AnyHud {
    return this.scene.hud(frame);
  }

  live(frame: Frame): unknown {
    return this.scene.live?.(frame);
  }

  dispose(): void {
    this.mines.finish();
    this.scene.dispose();
    this.layers.dispose();
  }

  private changeToRush(): void {
    this.scene.dispose();
    this.scene = new RushScene(this.host, this.layers);
    this.scene.resize(...this.size);
  }

  private keepRecords(frame: Frame<Minefield>): void {
    const { confirmedView, seat, now, isOwnSeat } = frame;
    if (!isOwnSeat) return;
    this.mines.see(confirmedView, seat);
    this.run.see(confirmedView, seat, now, isOwnWork(frame, this.host));
  }
}
