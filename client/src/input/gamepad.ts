import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { inStandardOrder, type PadLayout, type PadState, USUAL_LAYOUT } from './pad-layout.ts';

/** The buttons of the standard layout, by their Xbox names. */
export const Pad = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  LB: 4,
  RB: 5,
  LT: 6,
  RT: 7,
  Back: 8,
  Start: 9,
  L3: 10,
  R3: 11,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
} as const;

export const Axis = { LeftX: 0, LeftY: 1, RightX: 2, RightY: 3 } as const;

/** The ways to push the left stick, as a binding takes them. */
export const Stick = {
  Up: [Axis.LeftY, -1],
  Down: [Axis.LeftY, 1],
  Left: [Axis.LeftX, -1],
  Right: [Axis.LeftX, 1],
} as const;

export function nameOfPadButton(button: number | undefined): string {
  return Object.entries(Pad).find(([, index]) => index === button)?.[0] ?? '';
}

/** Asking costs a frame some time, so a page that has found no gamepad asks only this often. */
const GAMEPAD_SEARCH_MS = 250;
let nextSearchAtMs = 0;

/** By a pad's id; null if its set-up was declined. They stay in this browser, as another may order a pad differently. */
const usePadLayouts = create(persist((): Record<string, PadLayout | null> => ({}), { name: 'tricade-pad-layouts' }));

/** The id of the pad whose set-up is on the screen. */
export const usePadInSetup = create<string | null>(() => null);

/** The text field that a pad is typing into, on a keyboard that the page shows. */
export const usePadTyping = create<{ field: HTMLInputElement | null }>(() => ({ field: null }));

const isUnmapped = ({ mapping }: Gamepad) => mapping === '';

/** Some browsers offer no gamepads to a page that is served over plain HTTP. */
function findPads(): [port: number, Gamepad][] {
  if (performance.now() < nextSearchAtMs) return [];
  const pads = [...(navigator.getGamepads?.() ?? []).entries()].filter(
    (entry): entry is [number, Gamepad] => !!entry[1],
  );
  if (pads.length === 0) nextSearchAtMs = performance.now() + GAMEPAD_SEARCH_MS;
  return pads;
}

/** Those that the browser has no standard mapping for, in their own order. */
export function findUnmappedPads(): Gamepad[] {
  return findPads()
    .map(([, pad]) => pad)
    .filter(isUnmapped);
}

/** One that is being set up presses nothing. */
function inStandardLayout(pad: Gamepad): PadState {
  if (pad.id === usePadInSetup.getState()) return { axes: [], buttons: [] };
  return isUnmapped(pad) ? inStandardOrder(pad, usePadLayouts.getState()[pad.id] ?? USUAL_LAYOUT) : pad;
}

/** Each in the standard layout, by its port: the browser's number for it, which lasts while it stays plugged in. */
export function padsByPort(): Map<number, PadState> {
  return new Map(findPads().map(([port, pad]) => [port, inStandardLayout(pad)]));
}

export function connectedGamepads(): PadState[] {
  return [...padsByPort().values()];
}

/** Ends a set-up. With null the pad stays as it was, and is not asked about again. */
export function keepPadLayout(padId: string, layout: PadLayout | null): void {
  usePadLayouts.setState((known) => ({ [padId]: layout ?? known[padId] ?? null }));
  usePadInSetup.setState(null, true);
}

globalThis.addEventListener?.('gamepadconnected', () => {
  nextSearchAtMs = 0;
  const unknown = findUnmappedPads().find(({ id }) => !(id in usePadLayouts.getState()));
  if (unknown) usePadInSetup.setState((current) => current ?? unknown.id, true);
});
