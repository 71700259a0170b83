import { create } from 'zustand';

/** What the player has chosen in the menu, by `Action`. A match stands still under its menu, so these wait for it. */
export const useRequests = create<ReadonlyMap<number, number>>(() => new Map());

export function request(action: number, value: number): void {
  useRequests.setState((waiting) => new Map(waiting).set(action, value), true);
}

export function takeRequests(): ReadonlyMap<number, number> {
  const waiting = useRequests.getState();
  if (waiting.size > 0) useRequests.setState(new Map(), true);
  return waiting;
}
