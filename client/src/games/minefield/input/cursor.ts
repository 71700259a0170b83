import { clamp } from '#shared/engine/fixed.ts';
import type { Size } from '#shared/games/minefield/grid.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import { Buttons, isForThePage } from '../../../input/buttons.ts';
import { type Controller, WHOLE_SCREEN } from '../../../input/controller.ts';
import { bindingsOf } from '../../../input/keymap.ts';
import { KEYMAP, Key } from '../preferences.ts';
import { cellShownAt, type Orientation, shownPlaceOf, shownSize } from '../scene/turning.ts';
import type { Player, Touching } from './player.ts';

const STEPS: Record<number, readonly [x: number, y: number]> = {
  [Key.Up]: [0, -1],
  [Key.Down]: [0, 1],
  [Key.Left]: [-1, 0],
  [Key.Right]: [1, 0],
};
/** Cells that one press crosses with Shift held. */
const STRIDE = 5;
const ZOOM_STEP = 1.2;
/** These signs zoom on whichever keys a layout has them, unless those keys are bound to something else. */
const ZOOM_BY_SIGN = new Map<string, number>([
  ['+', Key.ZoomIn],
  ['-', Key.ZoomOut],
]);
const PAD_REPEAT = { afterMs: 260, everyMs: 70 };
const PAD_BINDINGS = KEYMAP.actions.map(({ bit, pad, stick }) => ({ bit, pad, stick }));

export interface CursorOwner extends Player {
  /** Null while there is no board to play on. */
  size(): (Size & Partial<Orientation>) | null;
  bringIntoView(cell: number): void;
  newGame(): void;
}

/** Plays by keys or gamepad. It follows the mouse too, for those who aim with one hand and click with the other. */
export class Cursor {
  cell: number | null = null;
  isShown = false;
  private readonly owner: CursorOwner;
  private readonly controller: Controller;
  private readonly pad: Buttons;
  private isPressing = false;
  private padHeld = 0;
  private padRepeatsAtMs = 0;

  constructor(surface: HTMLElement, owner: CursorOwner, signal: AbortSignal, controller = WHOLE_SCREEN) {
    this.owner = owner;
    this.controller = controller;
    this.pad = new Buttons(surface, () => PAD_BINDINGS, controller);
    signal.addEventListener('abort', () => this.pad.dispose());
    addEventListener('keydown', (event) => this.onKey(event), { signal });
    addEventListener('keyup', (event) => this.onKey(event), { signal });
    addEventListener('blur', () => this.letGo(), { signal });
  }

  get touching(): Touching {
    return { cell: this.cell, press: this.isPressing ? 'cell' : 'nothing' };
  }

  followPointer(cell: number | null): void {
    this.cell = cell ?? this.cell;
    this.isShown = false;
  }

  /** Call it once a frame: a gamepad sends no events. */
  update(nowMs: number): void {
    const { held, pressed } = this.pad.read();
    const isRepeating = nowMs >= this.padRepeatsAtMs;
    if (pressed || isRepeating) this.padRepeatsAtMs = nowMs + (pressed ? PAD_REPEAT.afterMs : PAD_REPEAT.everyMs);
    for (const { bit: key } of PAD_BINDINGS) {
      if (pressed & key || (isRepeating && held & key && key in STEPS)) this.down(key, 1);
      if (this.padHeld & ~held & key) this.up(key);
    }
    this.padHeld = held;
  }

  private letGo(): void {
    this.isPressing = false;
  }

  private onKey(event: KeyboardEvent): void {
    const key = bindingsOf(KEYMAP).find(({ keys }) => keys?.includes(event.code))?.bit ?? ZOOM_BY_SIGN.get(event.key);
    const isOnControl = event.target instanceof Element && event.target.closest('button, a') !== null;
    if (!key || !this.controller.hasKeys || isForThePage(event) || (key === Key.Open && isOnControl)) return;
    if (this.owner.size()) event.preventDefault();
    if (event.type === 'keyup') this.up(key);
    else if (!event.repeat || key in STEPS) this.down(key, event.shiftKey ? STRIDE : 1);
  }

  private down(key: number, stride: number): void {
    const { owner } = this;
    const size = owner.size();
    if (key === Key.NewGame) owner.newGame();
    else if (key === Key.ZoomIn || key === Key.ZoomOut) owner.zoom(key === Key.ZoomIn ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (size && this.cell !== null) this.use(key, { isTurned: false, ...size }, this.cell, stride);
  }

  private use(key: number, board: Orientation, cell: number, stride: number): void {
    const [stepX, stepY] = STEPS[key] ?? [0, 0];
    const [x, y] = shownPlaceOf(board, cell);
    const { width, height } = shownSize(board);
    const within = (value: number, count: number) => clamp(value, 0, count - 1);
    this.cell = cellShownAt(board, within(x + stepX * stride, width), within(y + stepY * stride, height)) ?? cell;
    this.isShown = true;
    this.owner.bringIntoView(this.cell);
    if (key === Key.Flag) this.owner.act(Action.Flag, cell);
    if (key === Key.Point) this.owner.point?.(cell);
    if (key === Key.Open) this.isPressing = true;
  }

  private up(key: number): void {
    if (key !== Key.Open || !this.isPressing) return;
    this.letGo();
    this.owner.actOrChord(Action.Reveal, this.cell);
  }
}
