import { type Controller, WHOLE_SCREEN } from './controller.ts';
import type { PadState } from './pad-layout.ts';

export interface Binding {
  /** The game's bit for this button. */
  bit: number;
  /** Physical keys, as in `KeyboardEvent.code`, so that every layout has them in the same place. */
  keys?: readonly string[];
  /** As in `MouseEvent.button`. */
  mouse?: readonly number[];
  /** From `Pad`. */
  pad?: readonly number[];
  /** A stick pushed over halfway: its axis, and which way. */
  stick?: readonly [axis: number, direction: 1 | -1];
}

const STICK_THRESHOLD = 0.5;

/** Whether a key belongs to the page (a text field, a menu, a browser shortcut) and not to the game. */
export function isForThePage(event: KeyboardEvent, gameUsesControl = false): boolean {
  const isInWidget = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
  return Boolean(isInWidget) || event.metaKey || (event.ctrlKey && !gameUsesControl);
}

/** Turns one controller's keys, mouse buttons, gamepads and on-screen buttons into a game's button bits. */
export class Buttons {
  private readonly bindings: () => readonly Binding[];
  private readonly controller: Controller;
  private readonly listeners = new AbortController();
  /** The bits that each source is holding, so that letting go of one of two keys releases nothing. */
  private readonly sources = new Map<string, number>();
  private pressed = 0;

  /** `bindings` is asked at each press, so they may change during play. */
  constructor(surface: HTMLElement, bindings: () => readonly Binding[], controller = WHOLE_SCREEN) {
    this.bindings = bindings;
    this.controller = controller;
    const { signal } = this.listeners;
    addEventListener('keydown', (event) => this.onKeyDown(event), { signal });
    addEventListener('keyup', ({ code }) => this.hold(code, 0), { signal });
    surface.addEventListener('mousedown', ({ button }) => this.onMouseDown(button), { signal });
    addEventListener('mouseup', ({ button }) => this.hold(`mouse${button}`, 0), { signal });
    addEventListener('blur', () => this.sources.clear(), { signal });
  }

  /** Says which bits one source, such as a finger, now holds. */
  hold(source: string, bits: number): void {
    this.pressed |= bits & ~(this.sources.get(source) ?? 0);
    this.sources.set(source, bits);
  }

  /** What is down now, and what has gone down since the last call. */
  read(): { held: number; pressed: number } {
    const pads = this.controller.pads();
    const onPads = pads.length === 0 ? 0 : this.bitsOf((binding) => pads.some((pad) => isDownOn(pad, binding)));
    this.hold('gamepads', onPads);
    const { pressed } = this;
    this.pressed = 0;
    let held = 0;
    for (const bits of this.sources.values()) held |= bits;
    return { held, pressed };
  }

  dispose(): void {
    this.listeners.abort();
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (!this.controller.hasKeys) return;
    const usesControl = this.bitsOf(({ keys }) => keys?.some((key) => key.startsWith('Control'))) !== 0;
    const bits = isForThePage(event, usesControl) ? 0 : this.bitsOf(({ keys }) => keys?.includes(event.code));
    if (bits === 0) return;
    event.preventDefault();
    this.hold(event.code, bits);
  }

  private onMouseDown(button: number): void {
    if (!this.controller.hasKeys) return;
    const bits = this.bitsOf(({ mouse }) => mouse?.includes(button));
    this.hold(`mouse${button}`, bits);
  }

  private bitsOf(matches: (binding: Binding) => boolean | undefined): number {
    return this.bindings().reduce((bits, binding) => (matches(binding) ? bits | binding.bit : bits), 0);
  }
}

function isDownOn(gamepad: PadState, { pad = [], stick }: Binding): boolean {
  if (stick && (gamepad.axes[stick[0]] ?? 0) * stick[1] > STICK_THRESHOLD) return true;
  return pad.some((button) => gamepad.buttons[button]?.pressed);
}
