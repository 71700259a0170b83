import type { Direction } from './grid.ts';

/** Walking, as seen from the player's own eyes. Turning is no button: it arrives as the seat's aim. */
export const Button = { Forward: 1, Back: 2, Left: 4, Right: 8 } as const;

const FIRST_SLOT_BUTTON = 1 << 4;
const FIRST_COMPASS_BUTTON = 1 << 8;

/** The button that uses a stock slot, counted from 0. */
export function slotButton(slot: number): number {
  return FIRST_SLOT_BUTTON << slot;
}

/** The button that steers towards a point of the compass, as the view from above does. It overrules walking. */
export function compassButton(direction: Direction): number {
  return FIRST_COMPASS_BUTTON << direction;
}

/** The one action: a tap on a slot of the HUD. Its value is the slot. */
export const USE_SLOT = 0;
