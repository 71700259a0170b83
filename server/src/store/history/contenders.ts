// A contender is a player, or a sharer at a player's screen. A sharer has no account, so goes by that player and a slot.
import type { Player } from '../../generated/client.ts';
import { FORMER_PLAYER } from '../matches/replays.ts';

/** It is the form of a member's id in the lobby. */
export function contenderId(playerId: string, slot: number): string {
  return slot > 0 ? `${playerId}+${slot}` : playerId;
}

export function parseContenderId(id: string): { playerId: string; slot: number } {
  const [playerId = '', slot = 0] = id.split('+');
  return { playerId, slot: Number(slot) };
}

interface StoredContender {
  player: Pick<Player, 'id' | 'name' | 'isBanned'> | null;
  slot: number;
  name: string | null;
}

export function describeContender({ player, slot, name }: StoredContender): { id: string | null; name: string } {
  if (player?.isBanned) return { id: null, name: FORMER_PLAYER };
  return { id: player && contenderId(player.id, slot), name: name ?? player?.name ?? FORMER_PLAYER };
}
