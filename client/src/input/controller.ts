import { connectedGamepads } from './gamepad.ts';
import type { PadState } from './pad-layout.ts';

/** What one player at this screen has in their hands. The object lasts, though what it holds may change at any time. */
export interface Controller {
  /** The keyboard, the mouse and the touch screen are this player's. */
  readonly hasKeys: boolean;
  /** This player's pads as they are now. It is empty while theirs is unplugged. */
  pads(): PadState[];
}

/** Every device there is, for something that anyone at the screen may work. */
export const WHOLE_SCREEN: Controller = { hasKeys: true, pads: connectedGamepads };
