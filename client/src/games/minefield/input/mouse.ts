import { Action } from '#shared/games/minefield/moves.ts';
import { isMacRightClick } from '../../../input/mouse.ts';
import { settingOf } from '../../../settings.ts';
import type { Point } from '../../contract.ts';
import { LEFT_CLICK_CHORDS } from '../preferences.ts';
import { type MouseButton, MouseButtons } from './mouse-buttons.ts';
import { type Player, pointOf, type Touching } from './player.ts';

const BUTTONS: readonly MouseButton[] = ['left', 'middle', 'right'];
/** Wheel pixels that double the size of a cell. */
const WHEEL_PER_DOUBLING = 400;

/** It listens for mouse events, because a second button fires no pointer event. */
export class Mouse {
  private readonly player: Player;
  private readonly buttons = new MouseButtons();
  private place: Point | null = null;

  constructor(surface: HTMLElement, player: Player, onMove: (cell: number | null) => void, signal: AbortSignal) {
    this.player = player;
    const move = (event: MouseEvent) => {
      this.place = pointOf(event);
      onMove(player.cellAt(this.place));
    };
    surface.addEventListener('mousedown', (event) => this.onMouseDown(event), { signal });
    addEventListener('mouseup', (event) => this.onButton(event, 'up', BUTTONS[event.button]), { signal });
    addEventListener('mousemove', move, { signal });
    addEventListener('blur', () => this.buttons.letGo(), { signal });
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    surface.addEventListener('wheel', (event) => this.onWheel(event), { signal, passive: false });
  }

  get touching(): Touching {
    return { cell: this.place && this.player.cellAt(this.place), press: this.buttons.press };
  }

  private onMouseDown(event: MouseEvent): void {
    const isWholeClick = isMacRightClick(event);
    this.onButton(event, 'down', isWholeClick ? 'right' : BUTTONS[event.button]);
    // Its release is reported as the left button's, if at all.
    if (isWholeClick) this.onButton(event, 'up', 'right');
  }

  private onButton(event: MouseEvent, way: 'down' | 'up', button: MouseButton | undefined): void {
    if (!button) return;
    if (button === 'middle' && way === 'down') event.preventDefault(); // Or the browser would start to scroll.
    this.place = pointOf(event);
    const action = this.buttons[way](button);
    const cell = this.player.cellAt(this.place);
    if (action === Action.Reveal && event.shiftKey && this.player.point?.(cell)) return;
    if (action === Action.Reveal && settingOf(LEFT_CLICK_CHORDS)) this.player.actOrChord(action, cell);
    else if (action !== null) this.player.act(action, cell);
  }

  private onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY } = event;
    // A pinch on a trackpad arrives as a wheel with Ctrl held.
    if (event.ctrlKey) this.player.zoom(2 ** (-deltaY / WHEEL_PER_DOUBLING), pointOf(event));
    else this.player.pan(event.shiftKey ? { x: -deltaX - deltaY, y: 0 } : { x: -deltaX, y: -deltaY });
  }
}
