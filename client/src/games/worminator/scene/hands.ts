import type { Controls } from '#shared/engine/input.ts';
import { Button } from '#shared/games/worminator/controls.ts';
import { isPresent } from '#shared/games/worminator/queries.ts';
import { Buttons } from '../../../input/buttons.ts';
import { bindingsOf } from '../../../input/keymap.ts';
import { addTouchControls, type TouchLayout } from '../../../input/touch-controls.ts';
import type { SceneHost } from '../../contract.ts';
import { KEYMAP, Local, RULES_BUTTONS } from '../keymap.ts';
import type { Moment } from './moment.ts';

const TOUCH: TouchLayout = {
  stick: { left: Button.Left, right: Button.Right, up: Button.Up, down: Button.Down },
  buttons: [
    { label: 'Jump', bit: Button.Jump },
    { label: 'Fire', bit: Button.Fire },
    { label: 'Gun', bit: Button.NextWeapon },
    { label: 'Ammo', bit: Button.AlternateAmmo },
    { label: 'Slow', bit: Button.BulletTime },
    { label: 'Map', bit: Local.Automap },
    { label: 'Mark', bit: Button.Mark },
    { label: 'Join', bit: Button.Regroup },
  ],
};

/** All that the player presses, and what of it reaches the match. */
export class Hands {
  showsMap = false;
  showsStatistics = false;
  private readonly host: SceneHost;
  private readonly buttons: Buttons;
  private readonly removeTouchControls: () => void;

  constructor(host: SceneHost) {
    this.host = host;
    this.buttons = new Buttons(host.surface, () => bindingsOf(KEYMAP));
    this.removeTouchControls = host.kind === 'replay' ? () => {} : addTouchControls(host.surface, this.buttons, TOUCH);
  }

  read(): Controls {
    const { held, pressed } = this.buttons.read();
    if (pressed & Local.Automap) this.showsMap = !this.showsMap;
    if (pressed & Local.Statistics) this.showsStatistics = !this.showsStatistics;
    if (pressed & Local.QuickSave) this.host.quickSave();
    if (pressed & Local.QuickLoad) this.host.quickLoad();
    return { held: held & RULES_BUTTONS, pressed: pressed & RULES_BUTTONS, aim: 0 };
  }

  /** Fits the controls to how the match stands in this frame. */
  follow({ view, isInControl }: Moment): void {
    this.host.surface.classList.toggle('worm-alone', view.state.heroes.filter(isPresent).length < 2);
    if (!isInControl) this.buttons.read(); // Or presses made meanwhile would all arrive with the first frame of play.
  }

  dispose(): void {
    this.removeTouchControls();
    this.buttons.dispose();
  }
}
