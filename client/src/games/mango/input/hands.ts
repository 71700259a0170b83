import { FULL_TURN, wrapAngle } from '#shared/engine/angles.ts';
import { clamp } from '#shared/engine/fixed.ts';
import type { Controls } from '#shared/engine/input.ts';
import { Button, compassButton, slotButton } from '#shared/games/mango/buttons.ts';
import { DIRECTIONS, directionOf, turned } from '#shared/games/mango/grid.ts';
import { STOCK_SLOTS } from '#shared/games/mango/items.ts';
import type { Player } from '#shared/games/mango/state.ts';
import { facingOf, isUnder } from '#shared/games/mango/status.ts';
import { type Binding, Buttons } from '../../../input/buttons.ts';
import type { Controller } from '../../../input/controller.ts';
import { useDevice } from '../../../input/device.ts';
import { Axis } from '../../../input/gamepad.ts';
import { bindingsOf } from '../../../input/keymap.ts';
import { isMacRightClick } from '../../../input/mouse.ts';
import { addTouchControls } from '../../../input/touch-controls.ts';
import { settingOf } from '../../../settings.ts';
import type { SceneHost } from '../../contract.ts';
import { INVERTED_LOOK, KEYMAP, MOUSE_SMOOTHING, SENSITIVITY, VERTICAL_LOOK, ViewButton } from '../preferences.ts';
import { type MangoFrame, radiansOf } from '../scene/shot.ts';
import type { Gaze } from '../scene/viewpoint.ts';
import type { ViewId } from '../scene/views.ts';
import { createSpikeFilter } from './spike-filter.ts';
import { createSwipeReader, nearestDirection, Steering } from './steering.ts';

/** In the rules' angles: for each pixel of a mouse or a finger, and for each second of a key or a stick. */
const TURN = { mouse: 1.5, finger: 5, key: FULL_TURN * 0.55, stick: FULL_TURN * 0.65 };
/** There is far less way to go up and down, so that is slower. */
const TILT = { key: TURN.key / 3, stick: TURN.stick / 4 };
const MOST_PITCH_RADIANS = 0.6;
const STICK_DEAD_ZONE = { looking: 0.15, steering: 0.5 };
const WALKING_BUTTONS = slotButton(0) - 1;
const SLOT_BUTTONS = slotButton(STOCK_SLOTS) - slotButton(0);
/** From above, the buttons that steer east, south, west and north. */
const STEERING_BUTTONS = [
  Button.Right | ViewButton.TurnRight,
  Button.Back,
  Button.Left | ViewButton.TurnLeft,
  Button.Forward,
] as const;
const Mouse = { Left: 0, Right: 2 } as const;

/** How things stood in the last frame. */
interface Situation {
  me: Player;
  isInControl: boolean;
  elapsedSeconds: number;
  isMirrored: boolean;
  /** The view is from above. */
  isSteering: boolean;
  isDown: boolean;
}

/** Once someone has looked with the mouse, later rounds take it at their first step, with no click. */
let hasUsedMouse = false;

function axisOf(buttons: number, less: number, more: number): number {
  return Math.sign(buttons & more) - Math.sign(buttons & less);
}

/** The keyboard, mouse, gamepad and touch screen, as one seat's controls. */
export class Hands {
  readonly gaze: Gaze = { aim: 0, pitch: 0 };
  readonly steering = new Steering();
  /** The slot that right clicks have come to, which a left click uses. */
  chosenSlot: number | null = null;
  private readonly surface: HTMLElement;
  private readonly controller: Controller;
  private readonly buttons: Buttons;
  private readonly listeners = new AbortController();
  private removeTouchControls: (() => void) | undefined;
  private last: Situation | undefined;
  private readonly isRealMove = createSpikeFilter();
  private readonly readSwipe = createSwipeReader();
  /** Moves of the mouse that the view has yet to make, in pixels. */
  private readonly slack = { x: 0, y: 0 };
  /** Presses that came from no button: clicks and swipes. */
  private gestures = 0;
  /** Presses of the buttons that work the page, until they are taken. */
  private untaken = 0;

  constructor({ surface, openMenu }: SceneHost, controller: Controller) {
    this.surface = surface;
    this.controller = controller;
    this.buttons = new Buttons(surface, () => this.bindings(), controller);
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

  /** The mouse could turn the view, if the page had it. */
  get wantsPointer(): boolean {
    const { last } = this;
    const hasMouse = this.controller.hasKeys && useDevice.getState() === 'keyboard';
    return last?.isInControl === true && !last.isSteering && hasMouse && !this.hasPointer;
  }

  /** Tells the hands how things stand. Out of control, they take up the seat's aim, so that nothing jumps later. */
  follow(frame: MangoFrame, me: Player, view: ViewId, isMirrored: boolean): void {
    const { isInControl, elapsedSeconds } = frame;
    const isDown = me.backAt !== null;
    const isSteering = view === 'above';
    if (!isSteering || (isDown && !this.last?.isDown)) this.steering.stop();
    this.last = { me, isInControl, elapsedSeconds, isMirrored, isSteering, isDown };
    this.offerTouchControls(frame.locals.length > 0 && this.controller.hasKeys);
    if (isInControl) return;
    this.gaze.aim = me.aim;
    this.slack.x = this.slack.y = 0;
    this.gestures = 0;
    this.untaken |= this.buttons.read().pressed & ViewButton.NextView;
  }

  read(): Controls {
    this.buttons.hold('four-way stick', this.last?.isSteering ? this.leanOfLeftStick() : 0);
    const { held, pressed: onButtons } = this.buttons.read();
    const pressed = onButtons | this.gestures;
    this.gestures = 0;
    this.untaken |= pressed;
    const moves = this.last?.isSteering ? this.steer(this.last, held, pressed) : this.walk(held, pressed);
    return {
      held: moves.held | (held & SLOT_BUTTONS),
      pressed: moves.pressed | (pressed & SLOT_BUTTONS),
      aim: wrapAngle(Math.round(this.gaze.aim)),
    };
  }

  /** Whether one of the `ViewButton`s has been pressed since this was last asked. */
  takePress(button: number): boolean {
    const wasPressed = (this.untaken & button) !== 0;
    this.untaken &= ~button;
    return wasPressed;
  }

  dispose(): void {
    this.listeners.abort();
    this.buttons.dispose();
    this.offerTouchControls(false);
    if (this.hasPointer) document.exitPointerLock();
  }

  private get hasPointer(): boolean {
    return this.controller.hasKeys && document.pointerLockElement === this.surface;
  }

  /** Out of play, Tab and Space must go back to the page. From above, the stick is read four ways instead. */
  private bindings(): readonly Binding[] {
    const isWanted = ({ bit }: Binding) =>
      this.last?.isInControl || bit < ViewButton.LookUp || bit === ViewButton.NextView;
    const wanted = bindingsOf(KEYMAP).filter(isWanted);
    return this.last?.isSteering ? wanted.map(({ stick, ...binding }) => binding) : wanted;
  }

  private offerTouchControls(isOffered: boolean): void {
    if (isOffered) {
      this.removeTouchControls ??= addTouchControls(this.surface, this.buttons, {
        stick: { left: Button.Left, right: Button.Right, up: Button.Forward, down: Button.Back },
        buttons: [],
        isFourWay: () => this.last?.isSteering ?? false,
        onDrag: (dx, dy) => this.onDrag(dx, dy),
      });
    } else {
      this.removeTouchControls?.();
      this.removeTouchControls = undefined;
    }
  }

  private steer({ me, isMirrored }: Situation, held: number, pressed: number): { held: number; pressed: number } {
    const waysOf = (buttons: number) =>
      DIRECTIONS.filter((way) => buttons & STEERING_BUTTONS[isMirrored && way % 2 === 0 ? turned(way, 2) : way]);
    if (pressed & ViewButton.Stop) this.steering.stop();
    const heading = turned(directionOf(facingOf(me)), isUnder(me, 'invertKeys') ? 2 : 0);
    const wish = this.steering.update(waysOf(pressed), waysOf(held), heading);
    return { held: wish === null ? 0 : compassButton(wish), pressed: 0 };
  }

  private walk(held: number, pressed: number): { held: number; pressed: number } {
    const turn = axisOf(held, ViewButton.TurnLeft, ViewButton.TurnRight);
    const isSidestepping = (held & ViewButton.Sidestep) !== 0;
    this.turnByHeld(isSidestepping ? 0 : turn, axisOf(held, ViewButton.LookUp, ViewButton.LookDown));
    this.takeUpSlack();
    if (pressed & ViewButton.Centre) this.gaze.pitch = 0;
    const sidestep = isSidestepping && turn !== 0 ? (turn < 0 ? Button.Left : Button.Right) : 0;
    return { held: this.asSeen(held | sidestep) & WALKING_BUTTONS, pressed: this.asSeen(pressed) & WALKING_BUTTONS };
  }

  /** Upside down, the left of the screen is the player's right. */
  private asSeen(buttons: number): number {
    const isOneSide = axisOf(buttons, Button.Left, Button.Right) !== 0;
    return this.last?.isMirrored && isOneSide ? buttons ^ (Button.Left | Button.Right) : buttons;
  }

  private sumOf(axis: number): number {
    return this.controller.pads().reduce((sum, { axes }) => sum + (axes[axis] ?? 0), 0);
  }

  /** Gentle near the middle, for fine aim. */
  private leanOf(axis: number): number {
    const lean = this.sumOf(axis);
    return Math.abs(lean) < STICK_DEAD_ZONE.looking ? 0 : lean * Math.abs(lean);
  }

  private leanOfLeftStick(): number {
    const [x, y] = [this.sumOf(Axis.LeftX), this.sumOf(Axis.LeftY)];
    return Math.hypot(x, y) < STICK_DEAD_ZONE.steering ? 0 : STEERING_BUTTONS[nearestDirection(x, y)];
  }

  private onDrag(dx: number, dy: number): void {
    const swipe = this.last?.isSteering ? this.readSwipe(dx, dy, performance.now()) : null;
    if (swipe !== null) this.gestures = STEERING_BUTTONS[swipe];
    this.look(dx * TURN.finger, 0);
  }

  /** Items change how keys and sticks turn. A mouse or a finger always turns the view as far as it moves. */
  private turnByHeld(turn: number, look: number): void {
    if (!this.last) return;
    const { me, elapsedSeconds } = this.last;
    const rate = elapsedSeconds * (isUnder(me, 'highSpeed') ? 2 : 1) * (isUnder(me, 'invertKeys') ? -1 : 1);
    this.swing(turn * TURN.key * rate, look * TILT.key * elapsedSeconds);
    this.look(this.leanOf(Axis.RightX) * TURN.stick * rate, this.leanOf(Axis.RightY) * TILT.stick * elapsedSeconds);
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
    if (!this.last?.isInControl || this.last.isSteering) return;
    this.gaze.aim += this.last.isMirrored ? -right : right;
    this.gaze.pitch = clamp(this.gaze.pitch - radiansOf(down), -MOST_PITCH_RADIANS, MOST_PITCH_RADIANS);
  }

  private onMouseMove({ movementX, movementY, timeStamp }: MouseEvent): void {
    if (!this.hasPointer || this.last?.isSteering || !this.isRealMove(Math.hypot(movementX, movementY), timeStamp))
      return;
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
    if (!hasUsedMouse || repeat || !this.wantsPointer) return;
    const isStep = bindingsOf(KEYMAP).some(({ bit, keys }) => bit < slotButton(0) && keys?.includes(code));
    if (isStep) void this.takePointer();
  }

  private onMouseDown(button: number): void {
    if (!this.last?.isInControl || !this.controller.hasKeys || useDevice.getState() === 'touch') return;
    if (!this.hasPointer) {
      if (this.wantsPointer) void this.takePointer();
    } else if (button === Mouse.Right) {
      this.chosenSlot = ((this.chosenSlot ?? -1) + 1) % STOCK_SLOTS;
    } else if (button === Mouse.Left) {
      const slot = this.chosenSlot ?? this.last.me.stock.findIndex((charge) => charge !== null);
      if (slot >= 0) this.gestures |= slotButton(slot);
      this.chosenSlot = null;
    }
  }
}
