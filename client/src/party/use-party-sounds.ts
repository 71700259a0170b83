import { useEffect } from 'react';
import type { Lobby } from '#shared/protocol/party-state.ts';
import { LOBBY_EFFECTS } from '../audio/lobby-sounds.ts';
import { sound } from '../audio/speakers.ts';
import type { PartyClient } from '../net/link/party-client.ts';
import type { PartyKnowledge } from '../net/link/party-knowledge.ts';
import { toast } from '../ui/Toast.tsx';
import { membersOf } from './party-context.ts';
import { useMuted } from './people/muted.ts';

const headCountOf = (lobby: Lobby) => membersOf(lobby).filter(({ bot }) => bot === 0).length;

function react(now: PartyKnowledge, before: PartyKnowledge, myId: string): void {
  const said = now.chat.at(-1);
  if (before.lobby && said && said.id !== before.chat.at(-1)?.id && !useMuted.getState()[said.memberId]) {
    sound.play(LOBBY_EFFECTS.chat);
  }
  if (!now.lobby || !before.lobby || now.lobby === before.lobby) return;
  const arrivals = headCountOf(now.lobby) - headCountOf(before.lobby);
  if (arrivals !== 0) sound.play(LOBBY_EFFECTS[arrivals > 0 ? 'join' : 'leave']);
  if (now.lobby.readyBy && !before.lobby.readyBy) sound.play(LOBBY_EFFECTS.count);
  if (now.lobby.hostId === myId && before.lobby.hostId !== myId) toast('You are now the host.');
}

/** Lets a player who is looking elsewhere hear that someone has come, spoken or called a start. */
export function usePartySounds(party: PartyClient, myId: string): void {
  useEffect(() => party.store.subscribe((now, before) => react(now, before, myId)), [party, myId]);
}
