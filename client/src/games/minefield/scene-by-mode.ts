import type { GameTypes } from '#shared/engine/rules.ts';
import { isRushView } from '#shared/games/minefield/rush/types.ts';
import type { Minefield } from '#shared/games/minefield/types.ts';
import type { Frame, Scene, SceneHost } from '../contract.ts';
import { boardClient } from './board-client.ts';
import { MineWatch } from './coach/mine-watch.ts';
import { RunWatch } from './history/run-watch.ts';
import type { HudModel } from './hud/model.ts';
import type { RushHudModel } from './rush/model.ts';
import { RushScene } from './rush/scene.ts';

export type AnyHud = HudModel | RushHudModel;

/**
 * A scene is not told its mode, and no view comes until the countdown ends. So this starts as a whole board's scene,
 * which has the backdrop and the shaders ready, and becomes Rush's if the first view is a rush's.
 */
export class SceneByMode implements Scene<GameTypes, AnyHud> {
  private readonly host: SceneHost;
  private readonly mines = new MineWatch();
  private readonly run = new RunWatch();
  private scene: Scene<GameTypes, AnyHud>;
  private size: Parameters<Scene['resize']> = [1, 1, 1];

  constructor(host: SceneHost) {
    this.host = host;
    this.scene = boardClient.createScene(host);
  }

  resize(...size: Parameters<Scene['resize']>): void {
    this.size = size;
    this.scene.resize(...size);
  }

  draw(frame: Frame): void {
    if (!isRushView(frame.view)) this.keepRecords(frame as Frame<Minefield>);
    else if (!(this.scene instanceof RushScene)) this.changeToRush(frame);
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
  }

  private changeToRush(frame: Frame): void {
    const unused = this.scene;
    this.scene = new RushScene(this.host);
    this.scene.resize(...this.size);
    // The renderer keeps a shader only while something uses it, so the new scene draws before the old one goes.
    this.scene.draw(frame);
    unused.dispose();
  }

  private keepRecords({ confirmedView, seat, now, isOwnSeat }: Frame<Minefield>): void {
    if (!isOwnSeat) return;
    this.mines.see(confirmedView, seat);
    if (this.host.kind !== 'practice') this.run.see(confirmedView, seat, now);
  }
}
