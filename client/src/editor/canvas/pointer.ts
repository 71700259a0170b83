import { isMacRightClick } from '../../input/mouse.ts';
import type { Cell } from '../model/draft.ts';
import type { Editor } from '../model/editor.ts';
import { beginStroke, type Stroke } from '../model/strokes.ts';
import type { Board } from './board.ts';
import type { Camera } from './camera.ts';

const MouseButton = { Middle: 1, Right: 2 } as const;
/** A mouse's wheel sends at least this much for a notch. A pinch on a trackpad sends many smaller amounts. */
const WHEEL_NOTCH = 50;
const PINCH_PER_UNIT = 0.01;
const PIXELS_PER_WHEEL_LINE = 32;

/** Turns the mouse, a pen or fingers into strokes, pans and zooms. Returns a function that stops it. */
export function followPointer(canvas: HTMLCanvasElement, editor: Editor, camera: Camera, board: Board): () => void {
  const stopping = new AbortController();
  const on = <Type extends keyof HTMLElementEventMap>(type: Type, hear: (event: HTMLElementEventMap[Type]) => void) =>
    canvas.addEventListener(type, hear, { signal: stopping.signal, passive: false });
  /** Where each pressed pointer was last seen. */
  const pressed = new Map<number, Cell>();
  let stroke: Stroke | null = null;
  let isSpaceHeld = false;

  function pixelOf({ clientX, clientY }: MouseEvent): Cell {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function aimAt(event: MouseEvent): Cell {
    const point = camera.pointAt(pixelOf(event));
    const cell = { x: Math.floor(point.x), y: Math.floor(point.y) };
    const { cursor } = editor.state;
    if (cursor?.x === cell.x && cursor.y === cell.y) return cursor;
    editor.set({ cursor: cell });
    stroke?.(cell);
    return cell;
  }

  function drag(from: Cell, to: Cell, other: Cell | undefined): void {
    const fingers = other ? 2 : 1;
    camera.panBy({ x: (from.x - to.x) / fingers, y: (from.y - to.y) / fingers });
    if (!other) return;
    const spread = ({ x, y }: Cell) => Math.max(1, Math.hypot(x - other.x, y - other.y));
    camera.zoomTo((camera.state.zoom * spread(to)) / spread(from), {
      x: (to.x + other.x) / 2,
      y: (to.y + other.y) / 2,
    });
  }

  function release({ pointerId }: PointerEvent): void {
    pressed.delete(pointerId);
    stroke = null;
    editor.settle();
  }

  on('pointerdown', (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pixelOf(event));
    const { tool } = editor.state;
    stroke = null;
    // A second finger makes a pinch, and takes back what the first one painted.
    if (pressed.size > 1) editor.abandon();
    else if (tool !== 'pan' && !isSpaceHeld && event.button !== MouseButton.Middle) {
      const modifiers = {
        isVariant: event.shiftKey,
        isErasing: event.button === MouseButton.Right || isMacRightClick(event),
      };
      stroke = beginStroke(editor, event.altKey ? 'picker' : tool, aimAt(event), modifiers);
    }
  });
  on('pointermove', (event) => {
    const last = pressed.get(event.pointerId);
    board.isHovered = event.pointerType !== 'touch';
    if (last) pressed.set(event.pointerId, pixelOf(event));
    if (last && !stroke) drag(last, pixelOf(event), [...pressed].find(([id]) => id !== event.pointerId)?.[1]);
    else aimAt(event);
  });
  on('pointerup', release);
  on('pointercancel', release);
  on('pointerleave', () => {
    board.isHovered = false;
    board.invalidate();
  });
  on('contextmenu', (event) => event.preventDefault());
  on('wheel', (event) => {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    if (!event.ctrlKey && !event.metaKey) camera.panBy(event.shiftKey && x === 0 ? { x: y, y: 0 } : { x, y });
    else if (Math.abs(y) >= WHEEL_NOTCH) camera.zoomStep(y < 0 ? 1 : -1, pixelOf(event));
    else camera.zoomTo(camera.state.zoom * Math.exp(-y * PINCH_PER_UNIT), pixelOf(event));
    aimAt(event);
  });

  function setSpaceHeld(isHeld: boolean): void {
    isSpaceHeld = isHeld;
    canvas.toggleAttribute('data-panning', isHeld);
  }

  function holdSpace(event: KeyboardEvent): void {
    const isTyping = (event.target as Element).matches('input, textarea, select, dialog *');
    if (event.code !== 'Space' || isTyping || !(board.isHovered || isSpaceHeld)) return;
    event.preventDefault(); // Or it would also press whichever button has the focus.
    setSpaceHeld(event.type === 'keydown');
  }
  addEventListener('keydown', holdSpace, stopping);
  addEventListener('keyup', holdSpace, stopping);
  // A key that is let go in another window is never heard of.
  addEventListener('blur', () => setSpaceHeld(false), stopping);

  return () => {
    stopping.abort();
    editor.settle();
  };
}
