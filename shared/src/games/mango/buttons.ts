/** Turning is no button: it arrives as the seat's aim. */
export const Button = { Forward: 1, Back: 2, Left: 4, Right: 8 } as const;

const FIRST_SLOT_BUTTON = 16;

/** The button that uses a stock slot, counted from 0. */
export function slotButton(slot: number): number {
  return FIRST_SLOT_BUTTON << slot;
}

/** The one action: a tap on a slot of the HUD. Its value is the slot. */
export const USE_SLOT = 0;
