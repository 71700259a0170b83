import type { Controls } from '#shared/engine/input.ts';
import { Button } from '#shared/games/worminator/controls.ts';
import { isPresent } from '#shared/games/worminator/queries.ts';
import { Buttons } from '../../../input/buttons.ts';
import type { Controller } from '../../../input/controller.ts';
import { bindingsOf } from '../../../input/keymap.ts';
import { addTouchControls, type TouchLayout } from '../../../input/touch-controls.ts';
import type { Point, SceneHost } from '../../contract.ts';
import { KEYMAP, Local, RULES_BUTTONS } from '../keymap.ts';
import { GRIP } from '../sprites/hero.ts';
import { type Moment, positionOf } from './moment.ts';
import { PointerAim } from './pointer-aim.ts';

function touchLayoutFor(aim: PointerAim): TouchLayout {
  return {
    stick: { left: Button.Left, right: Button.Right, up: Button.Up, down: Button.Down },
    buttons: [
      { label: 'Jump', bit: Button.Jump },
      { label: 'Fire', bit: Button.Fire, onLean: (drag) => Object.assign(aim, { drag }) },
      { label: 'Gun', bit: Button.NextWeapon },
    ],
    tray: [
      { label: 'Ammo', bit: Button.AlternateAmmo },
      { label: 'Slow', bit: Button.BulletTime },
      { label: 'Map', bit: Local.Automap },
      { label: 'Mark', bit: Button.Mark },
      { label: 'Join', bit: Button.Regroup },
    ],
  };
}

/** What lies over the match. Anyone at the screen may open or close it. */
export interface Panels {
  showsMap: boolean;
  showsStatistics: boolean;
}

/** All that one player presses, and what of it reaches the match. */
export class Hands {
  private readonly panels: Panels;
  private readonly controller: Controller;
  private readonly host: SceneHost;
  private readonly buttons: Buttons;
  private readonly aim: PointerAim;
  private removeTouchControls: (() => void) | null = null;

  constructor(host: SceneHost, controller: Controller, panels: Panels) {
    this.panels = panels;
    this.controller = controller;
    this.host = host;
    this.buttons = new Buttons(host.surface, () => bindingsOf(KEYMAP), controller);
    this.aim = new PointerAim(host.surface, controller);
  }

  read(): Controls {
    const { panels } = this;
    const { held, pressed } = this.buttons.read();
    if (pressed & Local.Automap) panels.showsMap = !panels.showsMap;
    if (pressed & Local.Statistics) panels.showsStatistics = !panels.showsStatistics;
    if (pressed & Local.QuickSave) this.host.quickSave();
    if (pressed & Local.QuickLoad) this.host.quickLoad();
    const aim = this.aim.read((held & Button.Fire) !== 0);
    return { held: held & RULES_BUTTONS, pressed: pressed & RULES_BUTTONS, aim };
  }

  /**
   * Fits the controls to how the match stands in this frame. `zoom` is CSS pixels to one of the art's, and `corner` is
   * where on the surface the moment is shown.
   */
  follow(moment: Moment, seat: number, zoom: number, corner: Point): void {
    const { view, sight, isInControl } = moment;
    const hero = view.state.heroes[seat];
    if (hero) {
      const { x, y } = positionOf(moment, seat, hero);
      this.aim.shoulder = { x: corner.x + (x - sight.left) * zoom, y: corner.y + (y - GRIP.above - sight.top) * zoom };
    }
    this.offerTouchControls(this.controller.hasKeys);
    this.host.surface.classList.toggle('worm-alone', view.state.heroes.filter(isPresent).length < 2);
    if (!isInControl) this.buttons.read(); // Or presses made meanwhile would all arrive with the first frame of play.
  }

  dispose(): void {
    this.offerTouchControls(false);
    this.buttons.dispose();
    this.aim.dispose();
  }

  private offerTouchControls(isWanted: boolean): void {
    if (isWanted) {
      this.removeTouchControls ??= addTouchControls(this.host.surface, this.buttons, touchLayoutFor(this.aim));
    } else {
      this.removeTouchControls?.();
      this.removeTouchControls = null;
    }
  }
}
