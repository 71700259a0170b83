import { create } from 'zustand';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** What the player last had in their hands. */
export const useDevice = create<Device>(() =>
  globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keyboard',
);

export function noticeDevice(device: Device): void {
  useDevice.setState(device, true);
}

const EARLY = { capture: true };
globalThis.addEventListener?.('gamepadconnected', () => noticeDevice('gamepad'));
globalThis.addEventListener?.(
  'pointerdown',
  ({ pointerType }) => noticeDevice(pointerType === 'mouse' ? 'keyboard' : 'touch'),
  EARLY,
);
globalThis.addEventListener?.(
  'keydown',
  // A phone's own keyboard types into fields, and is no sign of a real one.
  ({ target }) => target instanceof HTMLInputElement || noticeDevice('keyboard'),
  EARLY,
);
