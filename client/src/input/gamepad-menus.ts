import { clamp } from '#shared/engine/fixed.ts';
import { noticeDevice } from './device.ts';
import { Axis, connectedGamepads, Pad, padsByPort, usePadTyping } from './gamepad.ts';
import { greetPad } from './sofa-controllers.ts';

const WAYS = [
  { button: Pad.Up, x: 0, y: -1 },
  { button: Pad.Down, x: 0, y: 1 },
  { button: Pad.Left, x: -1, y: 0 },
  { button: Pad.Right, x: 1, y: 0 },
] as const;
type Way = (typeof WAYS)[number];
const MENU_BUTTONS = [Pad.A, Pad.B, Pad.Start, ...WAYS.map(({ button }) => button)];

const STICK_THRESHOLD = 0.6;
const REPEAT = { afterMs: 400, everyMs: 110 } as const;
const FOCUSABLE = 'a[href], button, input, select, summary';
/** Something to the side must be this much nearer to win over something straight ahead. */
const SIDEWAYS_PENALTY = 3;
/** A slider goes from end to end in at most this many presses. */
const SLIDER_STEPS = 50;
const SCROLL_PIXELS_A_FRAME = 16;
const TYPED_FIELDS = ['text', 'password', 'search'];

/** When each button that is down next counts. */
const dueAt = new Map<number, number>();
/** The ports of the pads on which A was down at the last look. */
let holdingA: number[] = [];
/** The page's control that a pad last moved to. A dialog that goes takes the focus with it, and it then returns here. */
let leftAt: HTMLElement | undefined;
let isPolling = false;

const wayOf = (button: number) => WAYS.find((way) => way.button === button);

function isDown(button: number): boolean {
  const way = wayOf(button);
  return connectedGamepads().some(({ buttons, axes: [x = 0, y = 0] }) => {
    return buttons[button]?.pressed || (way !== undefined && x * way.x + y * way.y > STICK_THRESHOLD);
  });
}

/** Directions repeat while they are held, and other buttons do not. */
function counts(button: number, now: number): boolean {
  const due = dueAt.get(button);
  if (!isDown(button)) {
    dueAt.delete(button);
    return false;
  }
  if (due !== undefined && (now < due || !wayOf(button))) return false;
  dueAt.set(button, now + (due === undefined ? REPEAT.afterMs : REPEAT.everyMs));
  return true;
}

function topDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
}

function nearest(from: DOMRect, way: Way, candidates: readonly HTMLElement[]): HTMLElement | undefined {
  const distanceTo = (element: HTMLElement) => {
    const to = element.getBoundingClientRect();
    const gapX = Math.max(to.left - from.right, from.left - to.right, 0);
    const gapY = Math.max(to.top - from.bottom, from.top - to.bottom, 0);
    const isAhead = way.x
      ? way.x * (to.x + to.width / 2 - (way.x > 0 ? from.right : from.left)) > 0
      : way.y * (to.y + to.height / 2 - (way.y > 0 ? from.bottom : from.top)) > 0;
    if (!isAhead) return Number.POSITIVE_INFINITY;
    return way.x ? gapX + gapY * SIDEWAYS_PENALTY : gapY + gapX / SIDEWAYS_PENALTY;
  };
  const ranked = candidates.map((element) => ({ element, distance: distanceTo(element) }));
  return ranked.filter(({ distance }) => Number.isFinite(distance)).sort((a, b) => a.distance - b.distance)[0]?.element;
}

/** Left and right change a slider or a list, as the arrow keys do. */
function adjust(field: Element | null, step: number): boolean {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = clamp(field.selectedIndex + step, 0, field.length - 1);
  } else if (field instanceof HTMLInputElement && field.type === 'range') {
    field.stepUp(step * Math.ceil((Number(field.max) - Number(field.min)) / SLIDER_STEPS));
  } else {
    return false;
  }
  return field.dispatchEvent(new Event('change', { bubbles: true }));
}

/** With no way, or with nothing in focus, the focus goes to the screen's main button. */
function move(way?: Way): void {
  const { activeElement } = document;
  if (way?.x && adjust(activeElement, way.x)) return;
  const candidates = [...(topDialog() ?? document).querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => !element.matches(':disabled') && element.checkVisibility(),
  );
  const from = candidates.find((element) => element === activeElement);
  const first =
    candidates.find((element) => element === leftAt) ??
    candidates.find((element) => element.matches('.primary')) ??
    candidates[0];
  const next = from && way ? nearest(from.getBoundingClientRect(), way, candidates) : first;
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest' });
  if (next && !topDialog()) leftAt = next;
}

/** A on a text field opens a keyboard for it. */
function pressFocused(): void {
  const { activeElement } = document;
  if (activeElement instanceof HTMLInputElement && TYPED_FIELDS.includes(activeElement.type))
    usePadTyping.setState({ field: activeElement });
  else if (activeElement instanceof HTMLElement && activeElement.matches(FOCUSABLE)) activeElement.click();
  else move();
}

/** The right stick scrolls text that has no button to move the focus to, such as long results. */
function scrollByStick(): void {
  const lean = connectedGamepads().reduce((sum, { axes }) => sum + (axes[Axis.RightY] ?? 0), 0);
  if (Math.abs(lean) < STICK_THRESHOLD) return;
  const scroller = topDialog() ?? document.querySelector('.results-body') ?? document.scrollingElement;
  scroller?.scrollBy(0, lean * SCROLL_PIXELS_A_FRAME);
}

/** True if a press of A has given a pad to a sharer. */
function greetPads(): boolean {
  const before = holdingA;
  holdingA = [...padsByPort()].flatMap(([port, { buttons }]) => (buttons[Pad.A]?.pressed ? port : []));
  return holdingA.filter((port) => !before.includes(port) && greetPad(port)).length > 0;
}

function poll(now: number): void {
  const hasGreeted = greetPads();
  const pressed = MENU_BUTTONS.filter((button) => counts(button, now));
  if (pressed.length > 0) {
    noticeDevice('gamepad');
    dispatchEvent(new Event('gamepadpress'));
  }
  const isInMenus = !document.querySelector('[data-in-control="true"]');
  if (isInMenus) scrollByStick();
  for (const button of pressed) {
    const dialog = topDialog();
    const way = wayOf(button);
    if (dialog && (button === Pad.Start || button === Pad.B)) dialog.close();
    else if (button === Pad.Start)
      document.querySelector<HTMLElement>('.game-menu-button, .start-bar .primary')?.click();
    else if (isInMenus && way) move(way);
    else if (isInMenus && button === Pad.A && !hasGreeted) pressFocused();
  }
  isPolling = connectedGamepads().length > 0;
  if (isPolling) requestAnimationFrame(poll);
}

/**
 * Lets a gamepad work every menu: the stick moves the focus, A presses and B closes. Start opens a match's menu, or
 * presses the lobby's main button.
 */
export function steerMenusByGamepad(): void {
  if (!isPolling) poll(performance.now());
}
