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

/** Browsers hide gamepads from pages served over plain HTTP. */
export function connectedGamepads(): Gamepad[] {
  if (performance.now() < nextSearchAtMs) return [];
  const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
  if (pads.length === 0) nextSearchAtMs = performance.now() + GAMEPAD_SEARCH_MS;
  return pads;
}

globalThis.addEventListener?.('gamepadconnected', () => {
  nextSearchAtMs = 0;
});
