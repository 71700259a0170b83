import type { Controls } from '#shared/engine/input.ts';
import { Action, Button } from '#shared/games/worminator/controls.ts';
import { isPresent } from '#shared/games/worminator/queries.ts';
import { Buttons } from '../../../input/buttons.ts';
import { bindingsOf } from '../../../input/keymap.ts';
import { addTouchControls, type TouchLayout } from '../../../input/touch-controls.ts';
import { settingOf } from '../../../settings.ts';
import type { SceneHost } from '../../contract.ts';
import { takeRequests } from '../hud/requests.ts';
import { KEYMAP, Local, RULES_BUTTONS } from '../keymap.ts';
import { chosenHabits, SKIN } from '../preferences.ts';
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

/** A preference that the match has not taken up is sent again after this long. */
const RESEND_TICKS = 120;

/** All that the player presses, and what of it reaches the match. */
export class Hands {
  showsMap = false;
  showsStatistics = false;
  private readonly host: SceneHost;
  private readonly buttons: Buttons;
  private readonly removeTouchControls: () => void;
  private sentAt = -Infinity;

  constructor(host: SceneHost) {
    this.host = host;
    this.buttons = new Buttons(host.surface, () => bindingsOf(KEYMAP));
    this.removeTouchControls = host.kind === 'replay' ? () => {} : addTouchControls(host.surface, this.buttons, TOUCH);
    takeRequests(); // Any that are waiting were meant for an earlier match.
  }

  read(): Controls {
    const { held, pressed } = this.buttons.read();
    if (pressed & Local.Automap) this.showsMap = !this.showsMap;
    if (pressed & Local.Statistics) this.showsStatistics = !this.showsStatistics;
    if (pressed & Local.QuickSave) this.host.quickSave();
    if (pressed & Local.QuickLoad) this.host.quickLoad();
    return { held: held & RULES_BUTTONS, pressed: pressed & RULES_BUTTONS, aim: 0 };
  }

  /** Passes on what was chosen in the menu, and keeps the hero's skin and habits as the player prefers them. */
  sendChoices({ view, seat, isInControl, now }: Moment): void {
    const hero = view.state.heroes[seat];
    this.host.surface.classList.toggle('worm-alone', view.state.heroes.filter(isPresent).length < 2);
    if (!isInControl) this.buttons.read(); // Or presses made meanwhile would all arrive with the first frame of play.
    if (!isInControl || !hero) return;
    for (const [action, value] of takeRequests()) this.host.act(action, value);
    const [skin, habits] = [settingOf(SKIN), chosenHabits()];
    if ((hero.skin === skin && hero.habits === habits) || now < this.sentAt + RESEND_TICKS) return;
    this.sentAt = now;
    this.host.act(Action.SetSkin, skin);
    this.host.act(Action.SetHabits, habits);
  }

  dispose(): void {
    this.removeTouchControls();
    this.buttons.dispose();
  }
}
