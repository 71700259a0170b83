import { openCollection } from '../../personal/collection.ts';

const muted = openCollection<true>('muted');

/** By player id: whose chat this player hides. */
export const useMuted = muted.useAll;

export function setMuted(playerId: string, isMuted: boolean): void {
  muted.set(playerId, isMuted || undefined);
}
