import { addDiv } from '../ui/elements.ts';
import type { Buttons } from './buttons.ts';
import { useDevice } from './device.ts';
import './touch-controls.css';

interface TouchButton {
  label: string;
  bit: number;
  /** Makes it a stick too: how far its finger has been dragged, in CSS pixels, or null if hardly at all. */
  onLean?(drag: { x: number; y: number } | null): void;
}

export interface TouchLayout {
  /** The bits that the stick under the left thumb holds. */
  stick: { left: number; right: number; up: number; down: number };
  /** While this is true, the stick holds only the way that it leans furthest. */
  isFourWay?(): boolean;
  /** Under the right thumb, starting in the corner. The first two are large. */
  buttons: readonly TouchButton[];
  /** Those that are seldom needed, in a row that the game's own styles place. */
  tray?: readonly TouchButton[];
  /** A finger dragged anywhere else, in CSS pixels. */
  onDrag?(dx: number, dy: number): void;
}

/** How far from its centre the stick must lean, as a share of its radius. Up and down are harder to hit by accident. */
const LEAN = { sideways: 0.3, upright: 0.5 };
/** How far the knob can move from the centre, in percent of its own width. */
const KNOB_TRAVEL = 60;
/** A thumb that only presses wanders less than this, in CSS pixels. */
const LEAST_DRAG = 16;

/** Follows each finger that lands on `target` until it lifts, which it reports as null. */
function followFingers(target: HTMLElement, onFinger: (event: PointerEvent | null, id: number) => void): void {
  target.onpointerdown = (event) => {
    event.preventDefault(); // Or the browser follows the touch with a mouse click.
    target.setPointerCapture(event.pointerId);
    onFinger(event, event.pointerId);
  };
  target.onpointermove = (event) => target.hasPointerCapture(event.pointerId) && onFinger(event, event.pointerId);
  target.onpointerup = target.onpointercancel = ({ pointerId }) => onFinger(null, pointerId);
}

function addDragArea(root: Element, onDrag: (dx: number, dy: number) => void): void {
  const last = new Map<number, PointerEvent | null>();
  followFingers(addDiv(root, 'touch-drag'), (event, id) => {
    const before = last.get(id);
    if (event && before) onDrag(event.clientX - before.clientX, event.clientY - before.clientY);
    if (event) last.set(id, event);
    else last.delete(id);
  });
}

function addStick(root: Element, buttons: Buttons, { stick, isFourWay }: TouchLayout): void {
  const { left, right, up, down } = stick;
  const base = addDiv(root, 'touch-stick');
  const knob = addDiv(base, 'touch-knob');
  followFingers(base, (event) => {
    const box = base.getBoundingClientRect();
    const x = event ? ((event.clientX - box.left) / box.width) * 2 - 1 : 0;
    const y = event ? ((event.clientY - box.top) / box.height) * 2 - 1 : 0;
    const reach = KNOB_TRAVEL / Math.max(1, Math.hypot(x, y));
    knob.style.translate = `${x * reach}% ${y * reach}%`;
    const across = Math.abs(x) < LEAN.sideways ? 0 : x < 0 ? left : right;
    const along = Math.abs(y) < LEAN.upright ? 0 : y < 0 ? up : down;
    const furthest = Math.abs(x) > Math.abs(y) ? across : along;
    buttons.hold('touch stick', isFourWay?.() ? furthest : across | along);
  });
}

function addButton(row: Element, buttons: Buttons, { label, bit, onLean }: TouchButton): void {
  const button = Object.assign(addDiv(row, 'touch-button'), { textContent: label });
  button.classList.toggle('leans', onLean !== undefined);
  let landing: PointerEvent | null = null;
  followFingers(button, (event) => {
    button.classList.toggle('down', event !== null);
    buttons.hold(`touch ${label}`, event ? bit : 0);
    landing = event && (landing ?? event);
    const drag = event && landing && { x: event.clientX - landing.clientX, y: event.clientY - landing.clientY };
    onLean?.(drag && Math.hypot(drag.x, drag.y) > LEAST_DRAG ? drag : null);
  });
}

/**
 * Lays a stick and buttons over the game, for as long as the player uses touch. Set `--touch-floor` on the surface
 * to keep them above a status bar. Returns a function that takes them away.
 */
export function addTouchControls(surface: HTMLElement, buttons: Buttons, layout: TouchLayout): () => void {
  const root = addDiv(surface, 'touch-controls');
  if (layout.onDrag) addDragArea(root, layout.onDrag);
  addStick(root, buttons, layout);
  const pad = addDiv(root, 'touch-buttons');
  for (const button of layout.buttons) addButton(pad, buttons, button);
  if (layout.tray) {
    const tray = addDiv(root, 'touch-tray');
    for (const button of layout.tray) addButton(tray, buttons, button);
  }
  const show = () => root.toggleAttribute('hidden', useDevice.getState() !== 'touch');
  show();
  const unsubscribe = useDevice.subscribe(show);
  return () => {
    unsubscribe();
    root.remove();
  };
}
