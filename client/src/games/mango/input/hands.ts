import { FULL_TURN, wrapAngle } from '#shared/engine/angles.ts';
import { clamp } from '#shared/engine/fixed.ts';
import type { Controls } from '#shared/engine/input.ts';
import { Button, slotButton } from '#shared/games/mango/buttons.ts';
import { STOCK_SLOTS } from '#shared/games/mango/items.ts';
import type { Player } from '#shared/games/mango/state.ts';
import { isUnder } from '#shared/games/mango/status.ts';
import { Buttons } from '../../../input/buttons.ts';
import { useDevice } from '../../../input/device.ts';
import { Axis, connectedGamepads } from '../../../input/gamepad.ts';
import { bindingsOf } from '../../../input/keymap.ts';
import { isMacRightClick } from '../../../input/mouse.ts';
import { addTouchControls } from '../../../input/touch-controls.ts';
import { settingOf } from '../../../settings.ts';
import type { SceneHost } from '../../contract.ts';
import { INVERTED_LOOK, KEYMAP, MOUSE_SMOOTHING, SENSITIVITY, VERTICAL_LOOK, ViewButton } from '../preferences.ts';
import { type MangoFrame, radiansOf } from '../scene/shot.ts';
import type { Gaze } from '../scene/viewpoint.ts';
import { createSpikeFilter } from './spike-filter.ts';

/** In the rules' angles: for each pixel of a mouse or a finger, and for each second of a key or a stick. */
const TURN = { mouse: 1.5, finger: 5, key: FULL_TURN * 0.55, stick: FULL_TURN * 0.65 };
/** There is far less way to go up and down, so that is slower. */
const TILT = { key: TURN.key / 3, stick: TURN.stick / 4 };
const MOST_PITCH_RADIANS = 0.6;
const STICK_DEAD_ZONE = 0.15;
const RULES_BUTTONS = slotButton(STOCK_SLOTS) - 1;
const Mouse = { Left: 0, Right: 2 } as const;

/** Once someone has looked with the mouse, later rounds take it at their first step, with no click. */
let hasUsedMouse = false;

/** Gentle near the middle, for fine aim. */
function leanOf(axis: number): number {
  const lean = connectedGamepads().reduce((sum, { axes }) => sum + (axes[axis] ?? 0), 0);
  return Math.abs(lean) < STICK_DEAD_ZONE ? 0 : lean * Math.abs(lean);
}

function axisOf(buttons: number, less: number, more: number): number {
  return Math.sign(buttons & more) - Math.sign(buttons & less);
}

/** The keyboard, mouse, gamepad and touch screen, as one seat's controls. */
export class Hands {
  readonly gaze: Gaze = { aim: 0, pitch: 0 };
  /** The slot that right clicks have come to, which a left click uses. */
  chosenSlot: number | null = null;
  private readonly surface: HTMLElement;
  private readonly buttons: Buttons;
  private readonly listeners = new AbortController();
  private readonly removeTouchControls: () => void;
  private last: { me: Player; isInControl: boolean; elapsedSeconds: number; isUpsideDown: boolean } | undefined;
  private readonly isRealMove = createSpikeFilter();
  /** Moves of the mouse that the view has yet to make, in pixels. */
  private readonly slack = { x: 0, y: 0 };
  private clicked = 0;
  private isMapPressed = false;

  constructor({ surface, openMenu }: SceneHost) {
    this.surface = surface;
    // Out of play, Tab must go back to moving the focus.
    this.buttons = new Buttons(surface, () =>
      bindingsOf(KEYMAP).filter(({ bit }) => this.last?.isInControl || bit < ViewButton.LookUp),
    );
    this.removeTouchControls = addTouchControls(surface, this.buttons, {
      stick: { left: Button.Left, right: Button.Right, up: Button.Forward, down: Button.Back },
      buttons: [],
      onDrag: (dx) => this.look(dx * TURN.finger, 0),
    });
    const { signal } = this.listeners;
    surface.addEventListener(
      'mousedown',
      (event) => this.onMouseDown(isMacRightClick(event) ? Mouse.Right : event.button),
      { signal },
    );
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    addEventListener('mousemove', (event) => this.onMouseMove(event), { signal });
    document.addEventListener('pointerlockchange', () => this.hasPointer || openMenu(), { signal });
  }

  /** Tells the hands how things stand. Out of control, they take up the seat's aim, so that nothing jumps later. */
  follow({ isInControl, elapsedSeconds }: MangoFrame, me: Player, isUpsideDown: boolean): void {
    this.last = { me, isInControl, elapsedSeconds, isUpsideDown };
    if (isInControl) return;
    this.gaze.aim = me.aim;
    this.slack.x = this.slack.y = 0;
    this.buttons.read();
  }

  read(): Controls {
    const { held, pressed } = this.buttons.read();
    const turn = axisOf(held, ViewButton.TurnLeft, ViewButton.TurnRight);
    const isSidestepping = (held & ViewButton.Sidestep) !== 0;
    this.turnByHeld(isSidestepping ? 0 : turn, axisOf(held, ViewButton.LookUp, ViewButton.LookDown));
    this.takeUpSlack();
    if (pressed & ViewButton.Centre) this.gaze.pitch = 0;
    if (pressed & ViewButton.Map) this.isMapPressed = true;

    const sidestep = isSidestepping && turn !== 0 ? (turn < 0 ? Button.Left : Button.Right) : 0;
    const controls = {
      held: this.asSeen(held | sidestep) & RULES_BUTTONS,
      pressed: this.asSeen(pressed | this.clicked) & RULES_BUTTONS,
      aim: wrapAngle(Math.round(this.gaze.aim)),
    };
    this.clicked = 0;
    return controls;
  }

  takeMapPress(): boolean {
    const { isMapPressed } = this;
    this.isMapPressed = false;
    return isMapPressed;
  }

  dispose(): void {
    this.listeners.abort();
    this.buttons.dispose();
    this.removeTouchControls();
    if (this.hasPointer) document.exitPointerLock();
  }

  private get hasPointer(): boolean {
    return document.pointerLockElement === this.surface;
  }

  /** Upside down, the left of the screen is the player's right. */
  private asSeen(buttons: number): number {
    const isOneSide = axisOf(buttons, Button.Left, Button.Right) !== 0;
    return this.last?.isUpsideDown && isOneSide ? buttons ^ (Button.Left | Button.Right) : buttons;
  }

  /** Items change how keys and sticks turn. A mouse or a finger always turns the view as far as it moves. */
  private turnByHeld(turn: number, look: number): void {
    if (!this.last) return;
    const { me, elapsedSeconds } = this.last;
    const rate = elapsedSeconds * (isUnder(me, 'highSpeed') ? 2 : 1) * (isUnder(me, 'invertKeys') ? -1 : 1);
    this.swing(turn * TURN.key * rate, look * TILT.key * elapsedSeconds);
    this.look(leanOf(Axis.RightX) * TURN.stick * rate, leanOf(Axis.RightY) * TILT.stick * elapsedSeconds);
  }

  /** With no smoothing, all of it goes into this very frame. */
  private takeUpSlack(): void {
    const { slack } = this;
    const smoothingMs = settingOf(MOUSE_SMOOTHING);
    const share = smoothingMs === 0 ? 1 : 1 - Math.exp((-1000 * (this.last?.elapsedSeconds ?? 0)) / smoothingMs);
    this.look(slack.x * share * TURN.mouse, slack.y * share * TURN.mouse);
    slack.x *= 1 - share;
    slack.y *= 1 - share;
  }

  private look(right: number, down: number): void {
    const sensitivity = settingOf(SENSITIVITY) / 100;
    const vertical = settingOf(VERTICAL_LOOK) * (settingOf(INVERTED_LOOK) ? -1 : 1);
    this.swing(right * sensitivity, down * sensitivity * vertical);
  }

  private swing(right: number, down: number): void {
    if (!this.last?.isInControl) return;
    this.gaze.aim += this.last.isUpsideDown ? -right : right;
    this.gaze.pitch = clamp(this.gaze.pitch - radiansOf(down), -MOST_PITCH_RADIANS, MOST_PITCH_RADIANS);
  }

  private onMouseMove({ movementX, movementY, timeStamp }: MouseEvent): void {
    if (!this.hasPointer || !this.isRealMove(Math.hypot(movementX, movementY), timeStamp)) return;
    this.slack.x += movementX;
    this.slack.y += movementY;
  }

  /** Raw movement where the system offers it. A browser also refuses for a moment after Esc: the next click works. */
  private async takePointer(): Promise<void> {
    hasUsedMouse = true;
    try {
      await this.surface.requestPointerLock({ unadjustedMovement: true });
    } catch {
      await this.surface.requestPointerLock()?.catch(() => {});
    }
  }

  private onKeyDown({ code, repeat }: KeyboardEvent): void {
    if (!hasUsedMouse || repeat || this.hasPointer || !this.last?.isInControl) return;
    const isStep = bindingsOf(KEYMAP).some(({ bit, keys }) => bit < slotButton(0) && keys?.includes(code));
    if (isStep) void this.takePointer();
  }

  private onMouseDown(button: number): void {
    if (!this.last?.isInControl || useDevice.getState() === 'touch') return;
    if (!this.hasPointer) {
      void this.takePointer();
    } else if (button === Mouse.Right) {
      this.chosenSlot = ((this.chosenSlot ?? -1) + 1) % STOCK_SLOTS;
    } else if (button === Mouse.Left) {
      const slot = this.chosenSlot ?? this.last.me.stock.findIndex((charge) => charge !== null);
      if (slot >= 0) this.clicked |= slotButton(slot);
      this.chosenSlot = null;
    }
  }
}
